import { Injectable } from '@nestjs/common';
import type { Round } from '@sandtable/competition';
import { randomInt } from 'node:crypto';
import { conflict, failed, notFound, type Failure } from '../../../platform/src/common/failures';
import { KeyedQueue } from '../../../platform/src/common/keyed-queue';
import type { Expected } from '../../../platform/src/common/revisions';
import { Database } from '../../../platform/src/database/database';
import { Workshop } from '../../../platform/src/workers/workshop';
import { Desk, type Answer } from '../desk';
import { PARTS, unlessEdited } from '../revisions';
import { conflictOf, ifFinished, ifPublished, type Change, type Done } from '../store/change';
import { loadSheet } from '../store/loading';
import type { Sheet } from '../store/sheet';
import type { Visit } from '../visit';
import { addDraft, removeRound } from './drafts';
import { LARGEST_SEED, type PairingRequest } from './rounds.shapes';

const ATTEMPTS = 3;
const CHANGED = conflict('changed', 'The competition kept changing while it was being paired. Try again.');

interface Job extends PairingRequest {
  isDone(sheet: Sheet): boolean;
  andThen?: Change;
  expected?: Expected;
}

function obstacleTo(sheet: Sheet, number: number): Done {
  const next = sheet.published.length + 1;
  const round = sheet.rounds[number - 1];
  return (
    ifFinished(sheet) ??
    (round && ifPublished(round)) ??
    (number === next ? undefined : conflict('not-next', `The next round to pair is number ${next}.`))
  );
}

function draft(sheet: Sheet, paired: Round, seed: number): Done {
  const old = sheet.draft;
  if (old) removeRound(sheet, old);
  const round = addDraft(sheet, paired, seed);
  if (old) Object.assign(round, { startsAt: old.startsAt, deadline: old.deadline });
  return sheet.note('round-paired', `Paired ${round.name}${old ? ' again' : ''}, with seed ${seed}.`);
}

/** Pairs with no lock held, and stores the round only if what it was paired from still stands. */
@Injectable()
export class Pairing {
  /** Spares this process from pairing twice. The lock is what makes it one round. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly database: Database,
    private readonly desk: Desk,
    private readonly workshop: Workshop,
  ) {}

  /** `andThen` is stored with the draft, or not at all. */
  pair(visit: Visit, request: PairingRequest, andThen?: Change): Answer {
    return this.inTurn(visit, {
      ...request,
      andThen,
      isDone: ({ rounds }) => rounds.length >= request.round,
    });
  }

  repair(
    visit: Visit,
    { round, seed = randomInt(LARGEST_SEED) }: PairingRequest,
    expected: Expected,
  ): Answer {
    return this.inTurn(visit, { round, seed, expected, isDone: () => false });
  }

  private inTurn(visit: Visit, job: Job): Answer {
    return this.queue.run(visit.id, async () => {
      for (let attempt = 1; ; attempt++) {
        const answer = await this.attempt(visit, job);
        if (answer !== CHANGED || attempt === ATTEMPTS) return answer;
      }
    });
  }

  private async attempt(visit: Visit, job: Job): Answer {
    const before = await loadSheet(this.database.manager, visit.id);
    if (!before) return notFound('competition');
    const { round, seed = before.head.seed, isDone, andThen } = job;
    if (isDone(before)) return this.desk.read(visit);
    const paired = obstacleTo(before, round) ?? (await this.nextRound(before, seed));
    if (failed(paired)) return paired;
    const grounds = JSON.stringify(before.model);
    const change: Change = (sheet, ...context) => {
      if (isDone(sheet)) return undefined;
      if (JSON.stringify(sheet.model) !== grounds) return CHANGED;
      return ifFinished(sheet) ?? draft(sheet, paired, seed) ?? andThen?.(sheet, ...context);
    };
    return this.desk.change(visit, unlessEdited(PARTS.pairings(round), job.expected, change));
  }

  private async nextRound({ head, model }: Sheet, seed: number): Promise<Round | Failure> {
    const verdict = await this.workshop.run(
      'pairNextRound',
      { owners: [head.clubId, head.id] },
      { ...model, seed },
    );
    return verdict.ok ? verdict.value : conflictOf(verdict);
  }
}
