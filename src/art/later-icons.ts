// The pictures on buttons that are no part of the first load.
export * from './buttons/cheers.ts';
export * from './buttons/settings.ts';
