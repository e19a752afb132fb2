export * from './apply.ts';
export * from './dice.ts';
export * from './house.ts';
export * from './legal.ts';
export * from './pieces.ts';
export * from './ring.ts';
export * from './state.ts';
