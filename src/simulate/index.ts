export { guarded } from './guard.ts';
export { BLOCK, playGames, playWithPauses } from './play.ts';
export * from './settings.ts';
export { addTally, emptyTally, summarise, type Simulation, type Tally } from './tally.ts';
