import { Injectable } from '@nestjs/common';
import { DAY_MS } from '@sandtable/battle';
import { conflict, RequestError, type Failure } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ChallengeNotices, type ChallengeEvent } from '../core/challenge-notices';
import { ChallengeRow } from './challenges.entities';
import type { ChallengeStatus } from './challenges.shapes';
import { CHALLENGE_LIMITS, lifetimeOf } from './limits';

export type NewChallenge = Pick<ChallengeRow, 'toId' | 'terms'> &
  Partial<Pick<ChallengeRow, 'clubId' | 'rematchOf' | 'battleId' | 'setup' | 'message'>> & { fromId: string };

export type Ending = Exclude<ChallengeStatus, 'open'>;

const EVENTS: Partial<Record<Ending, ChallengeEvent>> = {
  accepted: 'challengeAccepted',
  declined: 'challengeDeclined',
  withdrawn: 'challengeWithdrawn',
};

/** One that has run out may not have been marked yet. */
export function statusOf({ status, expiresAt }: Pick<ChallengeRow, 'status' | 'expiresAt'>): ChallengeStatus {
  return status === 'open' && expiresAt <= new Date() ? 'expired' : status;
}

export function noLongerOpen(status: ChallengeStatus): Failure {
  const fate = status === 'expired' ? 'has expired' : `has been ${status}`;
  return conflict('challenge-closed', `This challenge ${fate}.`);
}

function tooMany(message: string, freeAt: Date): RequestError {
  const retryAfter = Math.max(1, Math.ceil((freeAt.getTime() - Date.now()) / 1000));
  return new RequestError(429, 'too-many-challenges', message, { retryAfter });
}

/** It counts stored rows, so withdrawing, restarting or asking another process gains nothing. */
async function checkLimits(manager: EntityManager, { fromId, toId, clubId }: NewChallenge): Promise<void> {
  await manager.query('SELECT FROM guest WHERE id = $1 FOR NO KEY UPDATE', [fromId]);
  const rows = await manager.find(ChallengeRow, {
    select: {
      id: true,
      toId: true,
      clubId: true,
      onBoard: true,
      status: true,
      createdAt: true,
      expiresAt: true,
    },
    where: (['open', 'declined', 'withdrawn', 'expired'] as const).map((status) => ({ fromId, status })),
    order: { createdAt: 'ASC' },
  });
  const open = rows.filter((row) => statusOf(row) === 'open');
  if (open.length >= CHALLENGE_LIMITS.open) {
    const message = `The limit is ${CHALLENGE_LIMITS.open} open challenges. Withdraw one first.`;
    throw tooMany(message, new Date(Math.min(...open.map(({ expiresAt }) => expiresAt.getTime()))));
  }
  const alike = rows.filter(
    (row) =>
      row.createdAt.getTime() > Date.now() - DAY_MS &&
      (toId ? row.toId === toId : row.onBoard && row.clubId === clubId),
  );
  if (alike[0] && alike.length >= CHALLENGE_LIMITS.unaccepted) {
    const where = toId ? 'to one person' : "on one club's board";
    const message = `The limit is ${CHALLENGE_LIMITS.unaccepted} challenges a day ${where}, besides those that are accepted.`;
    throw tooMany(message, new Date(alike[0].createdAt.getTime() + DAY_MS));
  }
}

/** Writes challenges, and publishes each change. Every `manager` must be a transaction's. */
@Injectable()
export class ChallengeStore {
  constructor(private readonly notices: ChallengeNotices) {}

  /** `accepted` is for a rematch that needs no answer. It throws when a limit is reached. */
  async insert(
    manager: EntityManager,
    challenge: NewChallenge,
    status: 'open' | 'accepted' = 'open',
  ): Promise<string> {
    if (status === 'open') await checkLimits(manager, challenge);
    const now = new Date();
    const { clubNight, clock } = challenge.terms;
    const row: ChallengeRow = {
      ...{ clubId: null, rematchOf: null, battleId: null, setup: null, message: '' },
      ...challenge,
      id: randomUUID(),
      onBoard: !challenge.toId && !challenge.rematchOf,
      status,
      createdAt: now,
      changedAt: now,
      expiresAt: new Date(clubNight?.startsAt ?? now.getTime() + lifetimeOf(clock)),
    };
    await manager.insert<object>(ChallengeRow, row);
    if (status === 'open') await this.tell(manager, 'challengeReceived', row, challenge.fromId);
    return row.id;
  }

  lock(manager: EntityManager, id: string): Promise<ChallengeRow | null> {
    return manager.findOne(ChallengeRow, { where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  /** It does nothing to one that has ended already. `by` is null when it is nobody's doing. */
  async end(
    manager: EntityManager,
    row: ChallengeRow,
    status: Ending,
    by: string | null,
    changes: Partial<Pick<ChallengeRow, 'toId' | 'battleId'>> = {},
  ): Promise<void> {
    const { affected } = await manager.update(
      ChallengeRow,
      { id: row.id, status: 'open' },
      { ...changes, status, setup: null, changedAt: new Date() },
    );
    const event = EVENTS[status];
    if (affected && event && by) await this.tell(manager, event, { ...row, ...changes }, by);
  }

  private async tell(
    manager: EntityManager,
    event: ChallengeEvent,
    row: ChallengeRow,
    by: string,
  ): Promise<void> {
    const people = [row.fromId, row.toId].flatMap((person) => (person && person !== by ? [person] : []));
    if (people.length === 0) return;
    const battleId = event === 'challengeAccepted' ? row.battleId : row.rematchOf;
    const facts = { event, challengeId: row.id, by, isRematch: row.rematchOf !== null, battleId };
    await this.notices.publish(manager, { facts, people });
  }
}
