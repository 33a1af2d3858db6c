import { Inject, Injectable } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '@sandtable/battle';
import { SERVER_OPTIONS } from '@sandtable/server-platform';

/** House values. docs/play/notifications.md and docs/host/notifications.md state them. */
export const INBOX_LIMITS = {
  kept: 200,
  keptDays: 90,
  /** A reminder comes when a quarter of the time is left, and no earlier than this. */
  reminderHours: 24,
  /** A decision with less time than this is being made at the table, and needs no reminder. */
  shortestClockMinutes: 60,
} as const;

export interface InboxOptions {
  inboxTimes?: Partial<InboxTimes>;
}

@Injectable()
export class InboxTimes {
  readonly filingMs: number = SECOND_MS / 4;
  /** How soon a subscriber learns of what another process did. */
  readonly followingMs: number = SECOND_MS;
  readonly remindingMs: number = MINUTE_MS;
  readonly pruningMs: number = 10 * MINUTE_MS;
  /** How long something must stay unread before it is sent, together with whatever has come meanwhile. */
  readonly gatherMs: { push: number; email: number } = { push: 5 * SECOND_MS, email: 10 * MINUTE_MS };

  constructor(@Inject(SERVER_OPTIONS) { inboxTimes }: InboxOptions) {
    Object.assign(this, inboxTimes);
  }
}
