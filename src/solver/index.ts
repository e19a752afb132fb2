export { createAnalyser, type Analyser, type Analysis, type Outlook } from './analyser.ts';
export type { Chances } from './judge.ts';
export type { Table } from './layout.ts';
export { readTable, TableError } from './table.ts';
