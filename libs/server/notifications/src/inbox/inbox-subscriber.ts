import { Injectable } from '@nestjs/common';
import { BattleNotices } from '@sandtable/server-battles';
import { ChallengeNotices, CompetitionChanges, CompetitionNotices } from '@sandtable/server-competitions';
import type { EntityManager } from 'typeorm';
import { filingOf, type Facts } from './facts';

const QUEUE = 'INSERT INTO queued_notice (facts, people) SELECT facts, people FROM';

/** `by` is whoever did it, and is not told. */
async function queue(
  manager: EntityManager,
  notices: { facts: Facts; people: string[]; by?: string }[],
): Promise<void> {
  if (notices.length === 0) return;
  const rows = notices.map(({ facts, people, by }) => ({ facts, people: people.filter((id) => id !== by) }));
  await manager.query(`${QUEUE} json_to_recordset($1) AS given(facts jsonb, people uuid[])`, [
    JSON.stringify(rows),
  ]);
}

/** Adds one row for each notice in its publisher's transaction, however many it concerns. `InboxKeeper` does the rest. */
@Injectable()
export class InboxSubscriber {
  constructor(
    battles: BattleNotices,
    competitions: CompetitionNotices,
    challenges: ChallengeNotices,
    changes: CompetitionChanges,
  ) {
    battles.subscribe(`${QUEUE} notice WHERE people <> '{}'`);
    competitions.subscribe((manager, notices) =>
      queue(
        manager,
        notices.filter(({ facts }) => filingOf(facts).tells),
      ),
    );
    challenges.subscribe((manager, notice) => queue(manager, [{ ...notice, by: notice.facts.by }]));
    changes.beforeStoring.push((manager, { record, onlyConcerns: onlyEntrants }) =>
      queue(manager, [
        { facts: { event: 'competitionChanged', competitionId: record.id, onlyEntrants }, people: [] },
      ]),
    );
  }
}
