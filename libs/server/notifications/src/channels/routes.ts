// A route is a browser, a mailbox, or one letter about an account. It is the outbox of whatever is to go there.
import { Injectable } from '@nestjs/common';
import { IdentityHooks, type LetterKind } from '@sandtable/server-identity';
import { Database, newToken, queryPrepared } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { PushSubscription } from './channels.shapes';

export type RouteKind = 'push' | 'email' | LetterKind;

/** A route that this process has claimed. No other has it, unless this one takes too long. */
export interface Route {
  id: string;
  lease: string;
  guestId: string;
  kind: RouteKind;
  subscription: PushSubscription | null;
  unsubscribeToken: string | null;
  isOff: boolean;
  /** Nothing older is sent. */
  since: Date;
  /** The owner's notifications after the first number, and up to the second, are still to be dealt with. */
  sentSeq: string;
  wantedSeq: string;
  failures: number;
}

const after = (ms: string): string => `now() + ${ms} * interval '1 millisecond'`;

/** Somebody is waiting for a letter, so those go first. */
const CLAIM = `
  WITH chosen AS MATERIALIZED (
    SELECT id FROM notification_route WHERE due_at <= now() AND kind = ANY($1)
    ORDER BY kind = 'email', due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED),
  claimed AS (
    UPDATE notification_route SET lease = gen_random_uuid(), due_at = ${after('$3')}
    WHERE id IN (SELECT id FROM chosen) RETURNING *)
  SELECT id, lease, guest_id AS "guestId", kind, subscription, unsubscribe_token AS "unsubscribeToken", is_off AS "isOff",
    since, sent_seq::text AS "sentSeq", wanted_seq::text AS "wantedSeq", failures FROM claimed`;

const QUEUE_LETTERS = `
  INSERT INTO notification_route (guest_id, kind, due_at) SELECT unnest($1::uuid[]), $2, now()
  ON CONFLICT (guest_id, kind) WHERE kind <> 'push' DO UPDATE SET due_at = now(), since = now(), failures = 0, lease = NULL`;

/** For a restore: whatever the backup still owed may have been sent since. */
export async function forgetUnsent(manager: EntityManager): Promise<void> {
  await manager.query(`DELETE FROM notification_route WHERE kind NOT IN ('push', 'email')`);
  await manager.query(
    'UPDATE notification_route SET since = now(), due_at = NULL, failures = 0, lease = NULL',
  );
}

/** Its statements are short, and nothing is held between them. Each does nothing once the claim is lost. */
@Injectable()
export class Routes {
  constructor(
    private readonly database: Database,
    identity: IdentityHooks,
  ) {
    identity.onLetter.push((manager, kind, guestIds) => manager.query(QUEUE_LETTERS, [guestIds, kind]));
    identity.onEmailChange.push(async (manager, guestId, hasAddress) => {
      await manager.query(`DELETE FROM notification_route WHERE guest_id = $1 AND kind <> 'push'`, [guestId]);
      if (!hasAddress) return;
      await manager.query(
        `INSERT INTO notification_route (guest_id, kind, unsubscribe_token) VALUES ($1, 'email', $2)`,
        [guestId, newToken()],
      );
    });
  }

  claim(kinds: RouteKind[], most: number, leaseMs: number): Promise<Route[]> {
    return queryPrepared(this.database.manager, CLAIM, [kinds, most, leaseMs]);
  }

  /** It owes nothing now, unless more has come meanwhile. */
  settle(route: Route, gatherMs: number): Promise<void> {
    const changes = `sent_seq = $3, failures = 0, due_at = CASE WHEN wanted_seq > $3 THEN ${after('$4')} END`;
    return this.release(route, changes, [route.wantedSeq, gatherMs]);
  }

  putOff(route: Route, ms: number, failures = route.failures): Promise<void> {
    return this.release(route, `failures = $3, due_at = ${after('$4')}`, [failures, ms]);
  }

  async remove({ id, lease }: Route): Promise<void> {
    await this.database.manager.query('DELETE FROM notification_route WHERE id = $1 AND lease = $2', [
      id,
      lease,
    ]);
  }

  private async release({ id, lease }: Route, changes: string, values: unknown[]): Promise<void> {
    await this.database.manager.query(
      `UPDATE notification_route SET lease = NULL, ${changes} WHERE id = $1 AND lease = $2`,
      [id, lease, ...values],
    );
  }
}
