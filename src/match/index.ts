export * from './deal.ts';
export * from './match.ts';
export * from './moves.ts';
