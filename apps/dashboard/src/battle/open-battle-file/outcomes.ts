import type { FileFault, Findings, Verified } from '@sandtable/battle';

/** What a worker is to check. Two may take half of the entries each. */
export interface Task {
  bytes: ArrayBuffer;
  part: 'whole' | 'first' | 'second';
}

export interface Progress {
  doing: string;
  /** From 0 to 1. */
  share: number;
}

/** What verifying a file found. */
export interface Verdict extends Pick<Verified, 'battle' | 'result'> {
  ok: true;
  findings: Findings;
  /** Whether the rules vouch for every position in it. If not, its review may yet fail. */
  isJudged: boolean;
  text: string;
  /** The `BattleFile` that was verified. A page takes JSON in far less time than a copy of the objects. */
  json: string;
}

export interface Refused {
  ok: false;
  kind: FileFault | 'unreadable';
  message: string;
}

/** Under another version of the rules, events can be well formed and still make no sense together. */
export function unreviewable(error: unknown): Refused {
  return {
    ok: false,
    kind: 'damaged',
    message: `Its entries cannot be reviewed (${(error as Error).message})`,
  };
}
