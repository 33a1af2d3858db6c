import { Injectable } from '@nestjs/common';
import type { RefereeOrder, Seat, SeatChange } from '@sandtable/battle';
import { LiveAccess, passSeatToken, revokeSeatToken } from '@sandtable/server-identity';
import { conflict, refused, type Failure } from '@sandtable/server-platform';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { Referee } from '../referee/referee';
import { BattleStore, isHeldBy, type BattleRecord } from '../store/battle-store';
import { SeatRow } from '../store/battles.entities';
import { updateSeat } from '../store/seat-store';

export const SEAT_CHANGED = conflict('seat-changed', 'That seat has just changed hands. Look again.');

/** Rolls back an entry whose seat changed while it was being judged. */
class SeatChanged extends Error {}

export interface SeatUpdate {
  seat: Seat;
  /** What must still be true of the seat's row. */
  expected: FindOptionsWhere<SeatRow>;
  row: Partial<SeatRow>;
}

/** The seat that its holder lets their opponent play too. */
export function sharedSeatIn({ seats }: BattleRecord): BattleRecord['seats'][number] | undefined {
  return seats.find(({ partnerId }) => partnerId && seats.some(({ guestId }) => guestId === partnerId));
}

/** Sharing is between two people, so it ends when either seat passes to somebody else. */
async function endSharing(
  manager: EntityManager,
  record: BattleRecord,
  seat: Seat,
  order: RefereeOrder,
): Promise<void> {
  const shared = sharedSeatIn(record);
  if (!shared?.partnerId || seat === 'umpire' || order.type !== 'PassSeat' || order.how === 'signedIn')
    return;
  if (record.seats.some((each) => each.seat === seat && each.guestId === order.person)) return;
  await updateSeat(
    manager,
    { battleId: record.id, seat: shared.seat, partnerId: shared.partnerId },
    { partnerId: null },
  );
}

/** Stores a seat's row together with the entry that tells of it. Call it outside any transaction. */
@Injectable()
export class SeatChanges {
  constructor(
    private readonly store: BattleStore,
    private readonly referee: Referee,
    private readonly live: LiveAccess,
  ) {}

  async record(
    record: BattleRecord,
    order: RefereeOrder,
    { seat, expected, row }: SeatUpdate,
    alongside?: (manager: EntityManager) => Promise<unknown>,
  ): Promise<Failure | undefined> {
    try {
      const recorded = await this.referee.record(record, {
        seat: order.type === 'OfferSeat' ? null : seat,
        order,
        alongside: async (manager) => {
          if (!(await updateSeat(manager, { ...expected, battleId: record.id, seat }, row)))
            throw new SeatChanged();
          await endSharing(manager, record, seat, order);
          await alongside?.(manager);
        },
      });
      return recorded.status === 'refused' ? refused(recorded.refusal) : undefined;
    } catch (error) {
      if (error instanceof SeatChanged) return SEAT_CHANGED;
      throw error;
    }
  }

  /** Passes a taken seat on. Its former holder's token, links and streams end. */
  async pass(
    record: BattleRecord,
    seat: Seat,
    to: { person: string; how: SeatChange },
    expected: SeatUpdate['expected'] = {},
    sharing: Partial<Pick<SeatRow, 'partnerId'>> = {},
  ): Promise<Failure | undefined> {
    const guestId = to.person;
    const holder = record.seats.find((each) => each.seat === seat);
    const former = holder?.guestId;
    const watchers = former &&
      to.how === 'offeredAgain' && { formerHolders: [...(holder.formerHolders ?? []), former] };
    const failure = await this.record(
      record,
      { type: 'PassSeat', ...to },
      // With no offer, an invitation is a used one: it only answers a retry.
      { seat, expected, row: { guestId, offer: null, ...watchers, ...sharing } },
      (manager) =>
        to.how === 'signedIn'
          ? passSeatToken(manager, record.id, seat, guestId)
          : revokeSeatToken(manager, record.id, seat),
    );
    if (failure) return failure;
    for (const person of [former, holder?.partnerId]) if (person) await this.live.recheck(person);
    return undefined;
  }

  /**
   * Passes on every seat that a guest has taken in a live battle, except where the other person sits too.
   * A battle that has just ended refuses, which is as good.
   */
  async passAll(from: string, to: { person: string; how: SeatChange }): Promise<void> {
    for (const record of await this.store.liveOf(from)) {
      if (from !== to.person && record.seats.some((seat) => isHeldBy(seat, to.person))) continue;
      for (const { seat, guestId, claimed } of record.seats) {
        if (guestId === from && claimed) await this.pass(record, seat, to, { guestId });
      }
    }
  }

  /** Takes a seat from somebody who only shares it. The holder stays, so the log has nothing to tell. */
  async removePartner(
    manager: EntityManager,
    battleId: string,
    seat: Seat,
    partnerId: string,
  ): Promise<void> {
    await updateSeat(manager, { battleId, seat, partnerId }, { partnerId: null });
  }

  /** Contests every offer of a person's seats. */
  async keepAll(guestId: string): Promise<void> {
    const row = { invitationHash: null, offer: null };
    for (const record of await this.store.liveOf(guestId)) {
      for (const { seat, guestId: holder } of record.seats) {
        if (holder === guestId && record.progress.offeredSeats?.includes(seat))
          await this.record(record, { type: 'KeepSeat' }, { seat, expected: { guestId }, row });
      }
    }
  }
}
