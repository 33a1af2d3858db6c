import {
  AFTER_AGE,
  ageParameters,
  newestFirstPage,
  type AgeCursor,
  type Connection,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { AuditEntry, AuditPage } from './clubs.shapes';

export const MENTION = /\{@([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\}/g;

interface Row extends Omit<AuditEntry, 'actorName' | 'at'>, AgeCursor {
  actorId: string | null;
  byServer: boolean;
  tokenName: string | null;
}

/** People go by their names on this club's roster. */
async function namesOf(
  manager: EntityManager,
  clubId: string,
  rows: Row[],
): Promise<Map<string, string | null>> {
  const ids = rows.flatMap(({ actorId, summary }) => [
    actorId,
    ...[...summary.matchAll(MENTION)].map(([, id]) => id),
  ]);
  const found = await manager.query<{ id: string; name: string | null }[]>(
    `SELECT wanted AS id, coalesce(
       (SELECT name FROM player WHERE club_id = $1 AND id = wanted),
       (SELECT name FROM player WHERE club_id = $1 AND guest_id = wanted),
       (SELECT name FROM guest WHERE id = wanted)) AS name
     FROM unnest($2::uuid[]) AS wanted`,
    [clubId, [...new Set(ids)].filter(Boolean)],
  );
  return new Map(found.map(({ id, name }) => [id, name]));
}

/** A page of a club's audit trail, newest first, with today's names filled in. */
export function auditTrail(
  manager: EntityManager,
  clubId: string,
  { subject, ...page }: AuditPage,
): Promise<Connection<AuditEntry>> {
  let names = new Map<string, string | null>();
  return newestFirstPage(
    page,
    async (after, limit) => {
      const rows = await manager.query<Row[]>(
        `SELECT id, actor_id AS "actorId", by_server AS "byServer", token_name AS "tokenName", action, summary,
           reason, created_at AS "createdAt"
         FROM audit_entry WHERE club_id = $4 AND ($5::uuid IS NULL OR subject_id = $5) AND ${AFTER_AGE}`,
        [...ageParameters(after, limit), clubId, subject ?? null],
      );
      names = await namesOf(manager, clubId, rows);
      return rows;
    },
    ({ actorId, byServer, tokenName, createdAt, summary, ...row }) => ({
      ...row,
      at: createdAt.getTime(),
      actorName: byServer
        ? 'Sandtable'
        : tokenName
          ? `${tokenName} (API token)`
          : (names.get(actorId ?? '') ?? null),
      summary: summary.replace(MENTION, (_whole, id: string) => names.get(id) ?? 'a former player'),
    }),
  );
}
