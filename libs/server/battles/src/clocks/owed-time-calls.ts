import type { TimeCall } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';

/** Time is called after the commit that decides it. Noted in that transaction, the call outlives a crash. */
export async function oweTimeCalls(manager: EntityManager, calls: Map<string, TimeCall>): Promise<void> {
  if (calls.size === 0) return;
  await manager.query(
    'INSERT INTO owed_time_call SELECT * FROM unnest($1::uuid[], $2::text[]) ON CONFLICT DO NOTHING',
    [[...calls.keys()], [...calls.values()]],
  );
}

export function owedTimeCalls(manager: EntityManager): Promise<{ battleId: string; call: TimeCall }[]> {
  return manager.query('SELECT battle_id AS "battleId", call FROM owed_time_call');
}

export async function deleteOwedTimeCall(
  manager: EntityManager,
  battleId: string,
  call: TimeCall,
): Promise<void> {
  await manager.query('DELETE FROM owed_time_call WHERE battle_id = $1 AND call = $2', [battleId, call]);
}
