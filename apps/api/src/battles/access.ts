import { clearanceOf, type Seat, type Viewer } from '@sandtable/battle';
import { createHmac } from 'node:crypto';
import { maySee } from '../clubs/visibility';
import { forbidden, type Failure } from '../common/failures';
import { isSameSecret } from '../common/secrets';
import { NO_IDENTITY, type Caller } from '../guests/caller';
import type { BattleRecord } from './battle-store';
import type { Reading } from './battles.shapes';

/** A battle that a caller has been allowed to read. Every channel reads through one of these. */
export interface Access {
  record: BattleRecord;
  caller: Caller;
  viewer: Viewer;
  /** Whose knowledge he gets: his viewer's, or everything once the battle has closed. */
  clearance: Viewer;
  /** Whether he came with the spectator link's key. */
  hasKey?: boolean;
}

export function seatsOf({ guest, onlySeat }: Caller, record: BattleRecord): Seat[] {
  return record.seats
    .filter(({ guestId }) => guestId === guest?.id)
    .map(({ seat }) => seat)
    .filter((seat) => !onlySeat || (onlySeat.battleId === record.id && onlySeat.seat === seat));
}

export function isCreator({ guest, onlySeat }: Caller, record: BattleRecord): boolean {
  return !onlySeat && record.creatorId === guest?.id;
}

/** Derived and never stored, so that a seat can be shown the link again at any time. */
export function spectatorKeyOf({ id, secret }: Pick<BattleRecord, 'id' | 'secret'>): string {
  return createHmac('sha256', secret).update(`spectator:${id}`).digest('base64url').slice(0, 22);
}

/** One who is let in only by its visibility gets no key, which would outlast his membership. */
export function spectatorPathOf({ caller, record, hasKey }: Access): string {
  const isInsider = hasKey || isCreator(caller, record) || seatsOf(caller, record).length > 0;
  return `/battles/${record.id}${isInsider ? `?key=${spectatorKeyOf(record)}` : ''}`;
}

/** On a shared screen, the side whose decision it is. */
function usualSeat(held: Seat[], { waitingFor }: BattleRecord): Seat | undefined {
  return waitingFor.find((side) => held.includes(side)) ?? held[0];
}

/** The seat that the caller acts from. */
export function actingSeat(caller: Caller, record: BattleRecord, wanted?: Seat): Seat | Failure {
  const held = seatsOf(caller, record);
  const seat = wanted ?? usualSeat(held, record);
  if (seat && held.includes(seat)) return seat;
  const message = wanted ? `You do not hold the ${wanted} seat.` : 'You have no seat in this battle.';
  return forbidden(caller.guest ? 'not-your-seat' : NO_IDENTITY, message);
}

/** For a caller who is known to have a seat, or to be the creator. */
export function ownAccess(caller: Caller, record: BattleRecord, wanted?: Viewer): Access {
  const viewer = wanted ?? usualSeat(seatsOf(caller, record), record) ?? 'spectator';
  return { record, caller, viewer, clearance: clearanceOf(record.progress, viewer) };
}

export function accessTo(caller: Caller, record: BattleRecord, { key, viewer }: Reading): Access | Failure {
  const held = seatsOf(caller, record);
  const hasKey = key !== undefined && isSameSecret(key, spectatorKeyOf(record));
  if (held.length === 0 && !isCreator(caller, record) && !hasKey && !maySee(caller, record)) {
    const members = record.visibility === 'club' ? ", to its club's members" : '';
    return forbidden(
      'private-battle',
      `This battle is open to its players${members} and to those with its spectator link.`,
    );
  }
  if (viewer && viewer !== 'spectator' && !held.includes(viewer) && record.progress.phase !== 'closed') {
    return forbidden('not-your-seat', `You do not hold the ${viewer} seat.`);
  }
  return { ...ownAccess(caller, record, viewer), hasKey };
}
