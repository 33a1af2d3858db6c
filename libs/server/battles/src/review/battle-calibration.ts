import type { Calibration } from '@sandtable/engine';
import { COACH_VERSION } from '@sandtable/review';
import type { EntityManager } from 'typeorm';

/** Null until the battle has been coached, so a live one never has any. */
export async function calibrationOfBattle(
  manager: EntityManager,
  battleId: string,
): Promise<Calibration | null> {
  const [row] = await manager.query<{ calibration: string | null }[]>(
    `SELECT calibration FROM coaching WHERE battle_id = $1 AND version = ${COACH_VERSION} AND content IS NOT NULL`,
    [battleId],
  );
  return JSON.parse(row?.calibration ?? 'null') as Calibration | null;
}
