import { COACH_VERSION } from '@sandtable/review';
import type { EntityManager } from 'typeorm';

/** The process that has a run renews this. After a crash, any process may take the run once it has passed. */
const LEASE = "now() + interval '10 seconds'";
const UNFINISHED = `version = ${COACH_VERSION} AND content IS NULL`;

export interface StoredCoaching {
  progress: number;
  problem: string | null;
  /** The coaching as JSON. Null until it is done. */
  content: string | null;
}

/** A run that was lost, and the work of another version of the coach, count as nothing. */
export async function storedCoaching(
  manager: EntityManager,
  battleId: string,
): Promise<StoredCoaching | undefined> {
  const [row] = await manager.query<StoredCoaching[]>(
    `SELECT progress, problem, content FROM coaching WHERE battle_id = $1 AND version = ${COACH_VERSION}
       AND (content IS NOT NULL OR problem IS NOT NULL OR leased_until > now())`,
    [battleId],
  );
  return row;
}

/** False if the battle is coached already, or some process is at it. */
export async function claimRun(manager: EntityManager, battleId: string): Promise<boolean> {
  const rows = await manager.query<unknown[]>(
    `INSERT INTO coaching (battle_id, version, progress, leased_until) VALUES ($1, ${COACH_VERSION}, 0, ${LEASE})
     ON CONFLICT (battle_id) DO UPDATE
       SET version = excluded.version, progress = 0, leased_until = excluded.leased_until, problem = NULL, content = NULL,
         calibration = CASE WHEN coaching.version = excluded.version THEN coaching.calibration END
       WHERE coaching.version <> excluded.version
         OR (coaching.content IS NULL AND (coaching.problem IS NOT NULL OR coaching.leased_until <= now()))
     RETURNING battle_id`,
    [battleId],
  );
  return rows.length > 0;
}

export async function renewRuns(
  manager: EntityManager,
  runs: { battleId: string; progress: number }[],
): Promise<void> {
  await manager.query(
    `UPDATE coaching SET progress = run.share, leased_until = ${LEASE}
     FROM unnest($1::uuid[], $2::float8[]) AS run (id, share) WHERE battle_id = run.id AND ${UNFINISHED}`,
    [runs.map(({ battleId }) => battleId), runs.map(({ progress }) => progress)],
  );
}

/** With neither a coaching nor a problem, the run is given up for anybody to begin again. */
export async function endRun(
  manager: EntityManager,
  battleId: string,
  { content = null, problem = null }: Partial<StoredCoaching>,
): Promise<void> {
  await manager.query(
    `UPDATE coaching SET content = $2, problem = $3, leased_until = 'epoch' WHERE battle_id = $1 AND ${UNFINISHED}`,
    [battleId, content, problem],
  );
}

/** As JSON, from any battle with this scenario. That is `null` for one too large to calibrate. */
export async function calibrationOfScenario(
  manager: EntityManager,
  digest: string,
): Promise<string | undefined> {
  const [row] = await manager.query<{ calibration: string }[]>(
    `SELECT calibration FROM coaching
     WHERE scenario_digest = $1 AND version = ${COACH_VERSION} AND calibration IS NOT NULL LIMIT 1`,
    [digest],
  );
  return row?.calibration;
}

export async function keepCalibration(
  manager: EntityManager,
  battleId: string,
  digest: string,
  json: string,
): Promise<void> {
  await manager.query(
    `UPDATE coaching SET scenario_digest = $2, calibration = $3 WHERE battle_id = $1 AND ${UNFINISHED}`,
    [battleId, digest, json],
  );
}
