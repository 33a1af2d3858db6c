import { Injectable } from '@nestjs/common';
import { KERNEL_FOLD_VERSION, type Battle, type Ruleset } from '@sandtable/battle';
import { Database, reportFault } from '@sandtable/server-platform';

export const SNAPSHOT_INTERVAL = 100;

function foldVersionOf(ruleset: Ruleset): string {
  return `${KERNEL_FOLD_VERSION}.${ruleset.foldVersion}`;
}

/** A disposable cache of states. Those of another version of the fold are never read. */
@Injectable()
export class SnapshotStore {
  constructor(private readonly database: Database) {}

  /** The latest one after one entry and up to another. */
  async latest(battleId: string, ruleset: Ruleset, after: number, upTo: number): Promise<Battle | undefined> {
    const [row] = await this.database.manager.query<{ battle: Battle }[]>(
      `SELECT battle FROM snapshot WHERE battle_id = $1 AND fold_version = $2 AND seq > $3 AND seq <= $4
       ORDER BY seq DESC LIMIT 1`,
      [battleId, foldVersionOf(ruleset), after, upTo],
    );
    return row?.battle;
  }

  /** It never fails: the log is enough. */
  async offer(battleId: string, ruleset: Ruleset, battle: Battle): Promise<void> {
    await this.database.manager
      .query(
        `WITH outdated AS (DELETE FROM snapshot WHERE battle_id = $1 AND seq = $3 AND fold_version <> $2)
         INSERT INTO snapshot (battle_id, fold_version, seq, battle) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
        [battleId, foldVersionOf(ruleset), battle.seq, JSON.stringify(battle)],
      )
      .catch(reportFault);
  }
}
