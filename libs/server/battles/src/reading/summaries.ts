import { findingsOf } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import { isCreator, isFormerHolder, seatsOf } from '../access/access';
import type { BattleRecord } from '../store/battle-store';
import type { BattleSummary, SeatHolder } from './battles.shapes';

export function holdersOf(caller: Caller, record: BattleRecord): SeatHolder[] {
  const held = seatsOf(caller, record);
  return record.seats.map(({ seat, bot, claimed, name, guestId }) => ({
    seat,
    holder: bot ? 'bot' : claimed ? 'person' : (guestId ?? name) ? 'reserved' : 'open',
    name,
    mine: held.includes(seat),
  }));
}

/** Whether no seat is held or reserved by anybody but its creator. The names in an imported battle are only names. */
export function isSolo({ imported, creatorId, seats }: BattleRecord): boolean {
  return (
    imported ||
    seats.every(
      ({ bot, guestId, claimed, name }) => bot ?? (guestId ? guestId === creatorId : !claimed && !name),
    )
  );
}

export function summaryOf(caller: Caller, record: BattleRecord): BattleSummary {
  const { id, terms, imported, seq, waitingFor, createdAt, updatedAt } = record;
  const { visibility, clubId, parent, decisionsChecked } = record;
  const createdByMe = isCreator(caller, record);
  const mySeats = seatsOf(caller, record);
  const { offeredSeats = [], ...progress } = record.progress;
  return {
    id,
    ...terms,
    correspondence: terms.correspondence ?? false,
    ...progress,
    imported,
    verification: imported ? findingsOf({ ...terms, decisionsChecked, isFork: parent !== null }) : null,
    seq,
    waitingFor,
    updatedAt,
    visibility,
    clubId,
    createdByMe,
    canRemove: createdByMe && isSolo(record),
    setAside: record.setAside && progress.phase !== 'closed',
    parent: parent && { ...parent, key: createdByMe && !caller.token ? parent.key : null },
    seats: holdersOf(caller, record),
    mySeats,
    mySeatOnOffer: offeredSeats.some((seat) => mySeats.includes(seat)),
    mySeatTakenOver: mySeats.length === 0 && isFormerHolder(caller, record),
    createdAt: createdAt.getTime(),
  };
}
