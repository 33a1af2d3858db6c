import type { Random } from '@sandtable/battle';
import type { Postgres } from '../harness/postgres';
import type { Exercise } from '../harness/running';
import type { Server } from '../harness/server';

/** What the clients of a drill share. */
export interface Field extends Exercise {
  postgres: Postgres;
  servers: Server[];
  random: Random;
  /** Aborted after the last fault. Players then finish what they have begun. */
  calm: AbortSignal;
}
