export { checkRecord } from './check.ts';
export { RecordError, type RecordErrorCode } from './error.ts';
export * from './record.ts';
export { readRecord } from './read.ts';
