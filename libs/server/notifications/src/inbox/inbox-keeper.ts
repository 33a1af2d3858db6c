import { Injectable } from '@nestjs/common';
import { Database, queryPrepared, Repeater, type Background } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Notice } from './facts';
import { clear, file } from './filing';
import { InboxFeeds } from './inbox-feeds';
import { INBOX_LIMITS, InboxTimes } from './limits';
import { Reminders } from './reminders';
import { IS_TRUE } from './truth';

const NOTICES_AT_ONCE = 1000;
const LOCK_NOT_AVAILABLE = '55P03';

const TAKE = `
  WITH taken AS (
    DELETE FROM queued_notice WHERE id IN (SELECT id FROM queued_notice ORDER BY id LIMIT ${NOTICES_AT_ONCE}) RETURNING *)
  SELECT facts, people, date_trunc('milliseconds', created_at) AS "createdAt" FROM taken ORDER BY id`;

/** Its wait for a row is shorter than Postgres's for a deadlock, so it gives way to a request. */
const BE_ALONE = `SELECT pg_try_advisory_xact_lock('queued_notice'::regclass::oid::int, 0) AS "isAlone",
  set_config('lock_timeout', '250ms', true)`;

const IS_STALE = `created_at < now() - interval '${INBOX_LIMITS.keptDays} days' OR NOT ${IS_TRUE} OR id IN (
  SELECT old.id FROM (SELECT guest_id FROM notification GROUP BY 1 HAVING count(*) > ${INBOX_LIMITS.kept}) AS crowded,
    LATERAL (SELECT id FROM notification WHERE guest_id = crowded.guest_id
      ORDER BY created_at DESC OFFSET ${INBOX_LIMITS.kept}) AS old)`;

/** Moves notices from their queue into inboxes, adds reminders, and clears out what is old or untrue. */
@Injectable()
export class InboxKeeper implements Background {
  private repeaters: Repeater[] = [];

  constructor(
    private readonly database: Database,
    private readonly times: InboxTimes,
    private readonly reminders: Reminders,
    private readonly feeds: InboxFeeds,
  ) {}

  start(): void {
    const { filingMs, remindingMs, pruningMs } = this.times;
    this.repeaters = [
      new Repeater(() => this.fileQueue(), filingMs),
      new Repeater(() => this.remind(), remindingMs),
      new Repeater(() => this.prune(), pruningMs),
    ];
  }

  async stop(): Promise<void> {
    await Promise.all(this.repeaters.map((repeater) => repeater.stop()));
  }

  private async fileQueue(): Promise<void> {
    let hasMore =
      (await queryPrepared(this.database.manager, 'SELECT FROM queued_notice LIMIT 1', [])).length > 0;
    while (hasMore) {
      hasMore = false;
      await this.alone(async (manager) => {
        const notices = await manager.query<Notice[]>(TAKE);
        const people = await file(manager, notices, this.times.gatherMs);
        hasMore = notices.length === NOTICES_AT_ONCE;
        return people;
      });
    }
  }

  /** Another process may queue the same ones, and only the first are filed. */
  private async remind(): Promise<void> {
    const due = await this.reminders.due();
    if (due.length === 0) return;
    await this.database.manager.query(
      `INSERT INTO queued_notice (facts, people, created_at)
       SELECT * FROM json_to_recordset($1) AS given(facts jsonb, people uuid[], "createdAt" timestamptz)`,
      [JSON.stringify(due)],
    );
  }

  private async prune(): Promise<void> {
    await this.alone((manager) => clear(manager, IS_STALE));
  }

  /** One process at a time, so that notifications are committed in the order of their numbers. */
  private async alone(work: (manager: EntityManager) => Promise<string[]>): Promise<void> {
    try {
      const people = await this.database.manager.transaction(async (manager) => {
        const [{ isAlone }] = await manager.query<[{ isAlone: boolean }]>(BE_ALONE);
        return isAlone ? work(manager) : [];
      });
      this.feeds.wake(people);
    } catch (error) {
      if ((error as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw error;
    }
  }
}
