import { insertRows } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../callers/caller';
import { AuditRow } from './clubs.entities';

export interface AuditNote {
  clubId: string;
  /** Null when the server did it by itself. */
  actor: Caller | null;
  /** A stable name, such as `result-corrected`. */
  action: string;
  /** A sentence without its subject: "Published round 2." Name people with `mention`. */
  summary: string;
  reason?: string | null;
  /** What the trail can be filtered by, such as a competition. */
  subjectId?: string | null;
}

/** Stands for a player's or a person's name, which is looked up when read and so can be erased. */
export function mention(playerOrGuestId: string): string {
  return `{@${playerOrGuestId}}`;
}

let latest = 0;

function rowOf({ actor, reason = null, subjectId = null, ...note }: AuditNote): AuditRow {
  // Lines of one millisecond keep their order.
  latest = Math.max(latest + 1, Date.now());
  return {
    ...note,
    id: randomUUID(),
    reason,
    subjectId,
    createdAt: new Date(latest),
    actorId: actor?.guest?.id ?? null,
    byServer: actor === null,
    tokenName: actor?.token?.clubId ? actor.token.name : null,
  };
}

/** Writes lines of a club's audit trail, in the transaction that makes the change. */
export function audit(manager: EntityManager, notes: AuditNote | AuditNote[]): Promise<void> {
  return insertRows(manager, AuditRow, [notes].flat().map(rowOf));
}

/** Removes the reasons from those lines about a subject that have this action and mention this player. */
export async function eraseReasons(
  manager: EntityManager,
  subjectId: string,
  action: string,
  playerId: string,
): Promise<void> {
  await manager.query(
    'UPDATE audit_entry SET reason = NULL WHERE subject_id = $1 AND action = $2 AND strpos(summary, $3) > 0',
    [subjectId, action, mention(playerId)],
  );
}
