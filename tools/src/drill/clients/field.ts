import type { Random } from '@sandtable/battle';
import type { ServerProcess } from '@sandtable/test-kit';
import type { Postgres } from '../harness/postgres';
import type { Exercise } from '../harness/running';

/** What the clients of a drill share. */
export interface Field extends Exercise {
  postgres: Postgres;
  servers: ServerProcess[];
  random: Random;
  /** Aborted after the last fault. Players then finish what they have begun. */
  calm: AbortSignal;
}
