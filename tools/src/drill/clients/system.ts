import type { Random } from '@sandtable/battle';
import type { ServerProcess } from '@sandtable/test-kit';
import type { Postgres } from '../harness/postgres';
import type { DrillRun } from '../harness/running';

/** The servers and the database under test, which the clients of a drill share. */
export interface System extends DrillRun {
  postgres: Postgres;
  servers: ServerProcess[];
  random: Random;
  /** Aborted after the last fault. Players then finish what they have begun. */
  faultsOver: AbortSignal;
}
