import type { FiledReason } from '@sandtable/battle';
import { In, type EntityManager } from 'typeorm';
import { ReasonRow } from './battles.entities';

export async function insertReasons(
  manager: EntityManager,
  battleId: string,
  reasons: FiledReason[],
): Promise<void> {
  await manager.insert(
    ReasonRow,
    reasons.map((reason) => ({ ...reason, battleId })),
  );
}

/** The umpire's reasons for these entries, or for all. */
export async function reasonsOf(
  manager: EntityManager,
  battleId: string,
  seqs?: number[],
): Promise<FiledReason[]> {
  if (seqs?.length === 0) return [];
  const rows = await manager.find(ReasonRow, {
    where: { battleId, ...(seqs && { seq: In(seqs) }) },
    order: { seq: 'ASC' },
  });
  return rows.map(({ seq, text }) => ({ seq, text }));
}
