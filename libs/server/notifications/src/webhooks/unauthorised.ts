import { isLiveTokenSql, isOrganiserSql } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';

const COLUMNS = { id: 'id', guestId: 'guest_id', clubId: 'club_id' };

const CAUSE = `CASE
  WHEN EXISTS (SELECT FROM unnest(token_ids) AS token_id WHERE NOT ${isLiveTokenSql('token_id')}) THEN 'tokenEnded'
  WHEN sponsor_id IS NOT NULL AND NOT ${isOrganiserSql('sponsor_id', 'webhook.club_id')} THEN 'sponsorLeft' END`;

/**
 * Pauses those of these webhooks whose token has ended, or whose sponsor has stopped organising: the address may
 * be theirs. What a token's webhook had waiting is withdrawn, as is anything that was queued just as it paused.
 * Call it before one is used or shown.
 */
export async function pauseUnauthorised(
  manager: EntityManager,
  which: { id: string } | { guestId: string } | { clubId: string },
): Promise<void> {
  const [[name, value]] = Object.entries(which) as [[keyof typeof COLUMNS, string]];
  await manager.query(
    `WITH paused AS (
       UPDATE webhook SET pause_cause = ${CAUSE}
       WHERE ${COLUMNS[name]} = $1 AND ${CAUSE} <> coalesce(pause_cause, '') RETURNING id, pause_cause)
     UPDATE webhook_delivery SET status = 'withdrawn', due_at = NULL
     WHERE status = 'pending' AND webhook_id IN (
       SELECT id FROM paused WHERE pause_cause = 'tokenEnded'
       UNION SELECT id FROM webhook WHERE ${COLUMNS[name]} = $1 AND pause_cause = 'tokenEnded')`,
    [value],
  );
}
