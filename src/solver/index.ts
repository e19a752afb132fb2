export {
  createAnalyser,
  isSolved,
  type Analyser,
  type Analysis,
  type Outlook,
} from './analyser.ts';
export type { Chances } from './evaluator.ts';
export type { Table } from './layout.ts';
export { TableError, readTable } from './table.ts';
