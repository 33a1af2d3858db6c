export { writeCsv, type Cell } from './csv';
export * from './from-sheets';
export { SHEET_LIMITS, SHEET_TOO_LARGE, UnreadableFile } from './limits';
export * from './plan';
export * from './players';
export * from './results';
export * from './results-plan';
export type { Read, SheetSource } from './sheet';
export * from './unzip';
