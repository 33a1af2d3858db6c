/** What a process did to the simulated disk. Paths are relative to the disk's folder. */
export type Operation =
  | { kind: 'open'; path: string; fd: number; isEmpty: boolean }
  | { kind: 'write'; path: string; fd: number; position: number; base64: string }
  | { kind: 'resize'; path: string; fd: number; size: number }
  | { kind: 'sync'; path: string; fd: number }
  | { kind: 'mkdir' | 'remove'; path: string }
  | { kind: 'rename'; path: string; to: string };

/** The power goes in place of an operation whose `KIND PATH` matches, once this many have been let through. */
export interface Fuse {
  pattern: string;
  after: number;
}

/** What is simulated in a data directory: the database, and its draft. */
export const SIMULATED = /^postgres(\.new)?(\/|$)/;

/** Files in the folder that DISK_RECORDS names. The journal has an operation on each line, as JSON. */
export const JOURNAL = 'journal';
export const FUSE = 'fuse';
/** While this exists, a sync does nothing. */
export const NO_SYNCS = 'no-syncs';
