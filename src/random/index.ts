export * from './checked.ts';
export * from './random.ts';
export * from './secure.ts';
export * from './seeded.ts';
