export { guarded } from './guard.ts';
export { BLOCK, playGames, playInStints } from './play.ts';
export * from './settings.ts';
export { addTally, emptyTally, summarise, type Simulation, type Tally } from './tally.ts';
