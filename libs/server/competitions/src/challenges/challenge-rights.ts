import { battleRule, seatsOf } from '@sandtable/server-battles';
import { argumentAt, guestOf, hasRole, type Caller, type Permission } from '@sandtable/server-identity';
import { failed, forbidden, isUuid, notFound } from '@sandtable/server-platform';
import { ChallengeRow } from './challenges.entities';

type Parties = Pick<ChallengeRow, 'fromId' | 'toId' | 'clubId' | 'onBoard'>;
type Right = (caller: Caller, challenge: Parties) => boolean;

const isCaller = ({ guest }: Caller, person: string | null): boolean => guest?.id === person;

const mayDecline: Right = (caller, { toId, onBoard }) => !onBoard && isCaller(caller, toId);

export const mayAccept: Right = (caller, { fromId, toId, clubId, onBoard }) =>
  onBoard
    ? caller.guest !== undefined && !isCaller(caller, fromId) && hasRole(caller, clubId, 'member')
    : isCaller(caller, toId);

/** Organisers keep their club's board in order. */
export const mayWithdraw: Right = (caller, { fromId, clubId, onBoard }) =>
  isCaller(caller, fromId) || (onBoard && caller.guest !== undefined && hasRole(caller, clubId, 'organiser'));

function challengeRule(right: Right, refusal: string): Permission {
  return async (request) => {
    const guest = guestOf(request.caller);
    if (failed(guest)) return guest;
    const id = argumentAt(request, 'id');
    const row = isUuid(id) ? await request.manager.findOneBy(ChallengeRow, { id }) : null;
    if (!row) return notFound('challenge');
    request.loaded = row;
    return right(request.caller, row) ? undefined : forbidden('not-your-challenge', refusal);
  };
}

export const challengeAccepter = challengeRule(mayAccept, 'This challenge is not yours to accept.');
export const challengeDecliner = challengeRule(mayDecline, 'This challenge is not yours to decline.');
export const challengeWithdrawer = challengeRule(mayWithdraw, 'This challenge is not yours to withdraw.');

/** Whoever holds a seat, with a whole identity. A token that only reads will do. */
export const battlePlayer = battleRule(({ caller }, record) => {
  const guest = guestOf(caller);
  if (failed(guest)) return guest;
  return seatsOf(caller, record).length > 0 || forbidden('not-your-seat', 'You have no seat in this battle.');
});
