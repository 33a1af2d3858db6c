import type { User } from '../user/user';
import type { Reply, RawClient } from '../user/raw-client';

export interface Crowd {
  /** A new guest. */
  guest: User;
  /** For more guests and accounts. It is closed when the case ends. */
  rawClient: RawClient;
  /** Whether this is the short version, in which a case may send less. */
  short: boolean;
}

/** The worst that a visitor can do, in one way, within the stated limits. */
export interface Case {
  /** `--short` runs only these, on one server, so each must be quick and leave nothing running. */
  isShort?: true;
  /** What every reply must be. By default, either will do. */
  expected?: 'refused' | 'served';
  /** A known miss of the target: how long the bystander may wait here. docs/contribute/drills.md gives the reason. */
  slowestMs?: number;
  /** Makes what the case needs, before the bystander is timed. */
  prepare?(crowd: Crowd): Promise<void>;
  /** Gives the replies to its worst requests. The bystander is timed from its start to its end. */
  run(crowd: Crowd): Promise<Reply[]>;
}

export type Cases = Record<string, Case>;
