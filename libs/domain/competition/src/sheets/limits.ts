const MB = 1024 * 1024;

/** docs/host/limits.md states each of these. */
export const SHEET_LIMITS = {
  bytes: 4 * MB,
  unpackedBytes: 24 * MB,
  parts: 500,
  rows: 50_000,
  columns: 256,
  cells: 2_000_000,
  /** How far down the heading row may be. */
  headingRows: 50,
} as const;

export const SHEET_TOO_LARGE = 'The file is larger than the limit of 4 MB.';
export const TOO_MANY_ROWS = 'The sheet has more than the limit of 50,000 rows.';
export const TOO_MANY_COLUMNS = 'The sheet has more than the limit of 256 columns.';

/** A file that cannot be read at all. Its message is for the user. */
export class UnreadableFile extends Error {}
