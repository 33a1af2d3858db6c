import { Injectable } from '@nestjs/common';
import { deadlineOf } from '@sandtable/battle';
import { BattleStore, States } from '@sandtable/server-battles';
import { Database, reportFault } from '@sandtable/server-platform';
import type { Notice } from './facts';
import { INBOX_LIMITS } from './limits';
import { IS_UNREPORTED, millisecondsOf, PEOPLE_OF_ENTRANT } from './truth';

const LONGEST_WARNING = `interval '${INBOX_LIMITS.reminderHours} hours'`;

/** It is also the reminder's own time, so one that was due before a restore is known for old. */
const remindAt = (start: string, deadline: string): string =>
  `date_trunc('milliseconds', ${deadline} - least((${deadline} - ${start}) / 4, ${LONGEST_WARNING}))`;

const isUntold = (topics: string, deadline: string): string => `NOT EXISTS (SELECT FROM notification
  WHERE topic IN (${topics}) AND (facts->>'at')::float8 = ${millisecondsOf(deadline)})`;

const ROUNDS = `
  SELECT * FROM (
    SELECT ${remindAt('published_at', 'deadline')} AS "createdAt",
      json_build_object('event', 'roundEnding', 'competitionId', game.competition_id, 'gameId', game.id,
        'at', ${millisecondsOf('deadline')}) AS facts,
      ARRAY(SELECT guest_id FROM entrant, unnest(${PEOPLE_OF_ENTRANT}) AS guest_id
        WHERE entrant.id IN (first_id, second_id) AND NOT dropped AND guest_id IS NOT NULL) AS people
    FROM game JOIN competition_round AS held ON held.competition_id = game.competition_id AND held.number = game.round
    WHERE ${IS_UNREPORTED} AND second_id IS NOT NULL AND published_at IS NOT NULL
      AND deadline > now() AND ${remindAt('published_at', 'deadline')} <= now()
      AND ${isUntold(`'deadline ' || game.id`, 'deadline')}) AS due
  WHERE people <> '{}'`;

const CLOCKS = `
  SELECT id, ${remindAt('since', 'due_at')} AS "createdAt" FROM battle, LATERAL (
    SELECT to_timestamp(at / 1000.0) AS since FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS latest
  WHERE due_at BETWEEN now() AND now() + ${LONGEST_WARNING} AND ${remindAt('since', 'due_at')} <= now()
    AND due_at - since >= interval '${INBOX_LIMITS.shortestClockMinutes} minutes'
    AND ${isUntold(`'clock ' || battle.id || ' blue', 'clock ' || battle.id || ' red'`, 'due_at')}`;

/** Finds the deadlines that have come near. Nothing happens at that moment which could publish a notice. */
@Injectable()
export class Reminders {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
    private readonly states: States,
  ) {}

  async due(): Promise<Notice[]> {
    const { manager } = this.database;
    const notices = await manager.query<Notice[]>(ROUNDS);
    for (const { id, createdAt } of await manager.query<{ id: string; createdAt: Date }[]>(CLOCKS)) {
      // One damaged battle must not cost the others their reminders.
      notices.push(...((await this.ofClock(id, createdAt).catch(reportFault)) ?? []));
    }
    return notices;
  }

  private async ofClock(battleId: string, createdAt: Date): Promise<Notice[] | undefined> {
    const record = await this.battles.find(battleId);
    const deadline = record && deadlineOf(await this.states.at(record, record.seq));
    if (!deadline || deadline.at !== record.dueAt?.getTime()) return undefined;
    return deadline.sides.map((side) => ({
      facts: { event: 'clockRunningOut', battleId, side, at: deadline.at },
      people: record.seats
        .filter(({ seat }) => seat === side)
        .flatMap(({ guestId, partnerId }) => [guestId, partnerId].filter((id) => id !== null)),
      createdAt,
    }));
  }
}
