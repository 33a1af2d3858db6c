import { Injectable } from '@nestjs/common';
import {
  anyOf,
  Database,
  queryPrepared,
  Repeater,
  reportFault,
  type Background,
} from '@sandtable/server-platform';
import { isWantedSql } from './choices';
import { Inbox } from './inbox.service';
import type { InboxUpdate } from './inbox.shapes';
import { InboxTimes } from './limits';
import { IS_TRUE } from './truth';

interface Tally {
  unread: number;
  /** The number of the newest that is unread. */
  latest: number;
}

interface Follower {
  guestId: string;
  watching: string | undefined;
  tally?: Tally;
  hasLeft: boolean;
  wake(): void;
}

const MARK_WATCHED = `
  UPDATE notification SET is_read = true WHERE id IN (
    SELECT id FROM notification JOIN unnest($2::uuid[], $3::uuid[]) AS watched (guest_id, battle_id) USING (guest_id, battle_id)
    WHERE NOT is_read FOR NO KEY UPDATE OF notification SKIP LOCKED) RETURNING id`;

/**
 * It marks and counts at one moment, or a watched battle's news could arrive between the two. What is about a
 * competition is cleared as that changes, and may be thousands of rows.
 */
const TALLIES = `
  WITH marked AS (${MARK_WATCHED})
  SELECT guest_id AS id, count(*)::int AS unread, max(seq)::float8 AS latest FROM notification AS n
  WHERE guest_id = ${anyOf('$1', 'uuid')} AND NOT is_read AND id NOT IN (SELECT id FROM marked) AND ${isWantedSql('inbox')}
    AND (competition_id IS NOT NULL OR ${IS_TRUE}) GROUP BY guest_id`;

/** Tells subscribers when their inbox changes. One query serves them all, and also finds what other processes did. */
@Injectable()
export class InboxFeeds implements Background {
  private readonly followers = new Set<Follower>();
  private readonly woken = new Set<string>();
  private looking: Promise<void> | undefined;
  private repeater: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly inbox: Inbox,
    private readonly times: InboxTimes,
  ) {}

  start(): void {
    this.repeater = new Repeater(async () => {
      this.wake([...this.followers].map(({ guestId }) => guestId));
      await this.looking;
    }, this.times.followingMs);
  }

  async stop(): Promise<void> {
    for (const follower of this.followers) this.leave(follower);
    await Promise.all([this.repeater?.stop(), this.looking]);
  }

  /** Call it after the commit that changed these people's inboxes. */
  wake(people: string[]): void {
    for (const id of people) this.woken.add(id);
    if (this.woken.size === 0) return;
    this.looking ??= this.look()
      .catch(reportFault)
      .finally(() => {
        this.looking = undefined;
        this.wake([]);
      });
  }

  /** A slow reader has nothing queued for them: they get the inbox as it is when they are ready. */
  follow(guestId: string, watching?: string): AsyncIterableIterator<InboxUpdate> {
    const follower: Follower = { guestId, watching, hasLeft: false, wake: () => undefined };
    const updates = this.updatesFor(follower);
    const iterator: AsyncIterableIterator<InboxUpdate> = {
      [Symbol.asyncIterator]: () => iterator,
      next: () => updates.next(),
      // A generator that is waiting does not hear `return`.
      return: () => {
        this.leave(follower);
        return updates.return();
      },
    };
    return iterator;
  }

  private async *updatesFor(follower: Follower): AsyncGenerator<InboxUpdate, void> {
    const { guestId } = follower;
    this.followers.add(follower);
    this.wake([guestId]);
    for (let told = { unread: -1, latest: 0 }; !follower.hasLeft;) {
      const { tally } = follower;
      if (!tally || (tally.unread === told.unread && tally.latest <= told.latest)) {
        await new Promise<void>((resolve) => (follower.wake = resolve));
        continue;
      }
      const [after, upTo] = [told.latest, Math.max(told.latest, tally.latest)];
      told = { unread: tally.unread, latest: upTo };
      yield { unread: tally.unread, notifications: () => this.inbox.unreadBetween(guestId, after, upTo) };
    }
  }

  private leave(follower: Follower): void {
    this.followers.delete(follower);
    follower.hasLeft = true;
    follower.wake();
  }

  private async look(): Promise<void> {
    const { manager } = this.database;
    const followers = [...this.followers].filter(({ guestId }) => this.woken.has(guestId));
    this.woken.clear();
    if (followers.length === 0) return;
    const watchers = followers.filter(({ watching }) => watching);
    const rows = await queryPrepared<Tally & { id: string }>(manager, TALLIES, [
      followers.map(({ guestId }) => guestId),
      watchers.map(({ guestId }) => guestId),
      watchers.map(({ watching }) => watching),
    ]);
    const tallies = new Map(rows.map((row) => [row.id, row]));
    for (const follower of followers) {
      follower.tally = tallies.get(follower.guestId) ?? { unread: 0, latest: 0 };
      follower.wake();
    }
  }
}
