export { checkRecord } from './check.ts';
export { RecordError, type RecordErrorCode } from './error.ts';
export * from './read.ts';
export * from './record.ts';
