import { Injectable } from '@nestjs/common';
import {
  AFTER_AGE,
  ageParameters,
  Database,
  Links,
  newestFirstPage,
  type Connection,
} from '@sandtable/server-platform';
import { isWantedSql } from './choices';
import type { InboxPage, Notification, UnreadCount } from './inbox.shapes';
import { INBOX_LIMITS } from './limits';
import { readNotifications, type StoredNotification } from './reading';
import { IS_TRUE } from './truth';
import { wordsOf } from './words';

const IS_SHOWN = isWantedSql('inbox');

/** What a person reads of their notifications. */
@Injectable()
export class Inbox {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
  ) {}

  page(guestId: string, { unread = false, ...page }: InboxPage): Promise<Connection<Notification>> {
    const condition = `guest_id = $4 AND NOT (is_read AND $5) AND ${IS_SHOWN} AND ${AFTER_AGE}`;
    return newestFirstPage(
      page,
      (after, limit) =>
        readNotifications(this.database.manager, condition, [
          ...ageParameters(after, limit),
          guestId,
          unread,
        ]),
      (stored) => this.shown(stored),
    );
  }

  async unreadBetween(guestId: string, after: number, upTo: number): Promise<Notification[]> {
    if (upTo <= after) return [];
    const found = await readNotifications(
      this.database.manager,
      `guest_id = $1 AND NOT is_read AND seq > $2 AND seq <= $3 AND ${IS_SHOWN} ORDER BY seq DESC LIMIT $4`,
      [guestId, after, upTo, INBOX_LIMITS.kept],
    );
    return found.toReversed().map((stored) => this.shown(stored));
  }

  /** What the inbox does not show stays unread, so that it is still pushed or mailed. */
  async markRead(guestId: string, ids?: string[]): Promise<UnreadCount> {
    const { manager } = this.database;
    const isUnread = `guest_id = $1 AND NOT is_read AND ${IS_SHOWN}`;
    await manager.query(
      `UPDATE notification AS n SET is_read = true WHERE ${isUnread} AND ($2::uuid[] IS NULL OR id = ANY($2))`,
      [guestId, ids ?? null],
    );
    const [left] = await manager.query<[UnreadCount]>(
      `SELECT count(*)::int AS unread FROM notification AS n WHERE ${isUnread} AND ${IS_TRUE}`,
      [guestId],
    );
    return left;
  }

  private shown(stored: StoredNotification): Notification {
    const { id, kind, facts, createdAt, isRead, battleId, competitionId } = stored;
    const { path, ...words } = wordsOf(stored);
    return {
      id,
      kind,
      ...words,
      link: this.links.to(path),
      createdAt: createdAt.getTime(),
      isRead,
      battleId,
      competitionId,
      side: 'side' in facts ? facts.side : null,
      challengeId: 'challengeId' in facts ? facts.challengeId : null,
      deadline: 'at' in facts ? facts.at : null,
    };
  }
}
