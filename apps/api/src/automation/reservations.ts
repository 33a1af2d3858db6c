import { Injectable } from '@nestjs/common';
import type { RefereeOrder, Seat } from '@sandtable/battle';
import { BattleStore, type BattleRecord } from '../battles/battle-store';
import { SeatRow } from '../battles/battles.entities';
import { Battles, type OpenedBattle } from '../battles/battles.service';
import type { Claim } from '../battles/battles.shapes';
import { failed, forbidden, notFound, refused, type Failure } from '../common/failures';
import { newToken } from '../common/secrets';
import { Database } from '../database/database';
import { guestOf, type Caller } from '../guests/caller';
import { Referee } from '../log/referee';
import { LiveAccess } from '../permissions/live-access';

const NOT_RESERVED = forbidden('not-your-seat', 'No seat in this battle is reserved for you.');

/** Rolls back a claim whose seat went to somebody else while it was being judged. */
class ReservationWithdrawn extends Error {}

/** Seats that are kept for a guest. Play and the clocks begin only when both sides have sat down. */
@Injectable()
export class Reservations {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly battles: Battles,
    private readonly referee: Referee,
    private readonly live: LiveAccess,
  ) {}

  /**
   * Seats a guest whose right the caller has checked. A seat that a person has already passes to him,
   * as when a player changes his phone. It stores an entry, so it must be called outside any transaction.
   */
  async seat(battleId: string, seat: Seat, guestId: string): Promise<Failure | undefined> {
    const record = await this.store.find(battleId);
    if (!record?.seats.some((each) => each.seat === seat && !each.bot)) return notFound('seat');
    const { manager } = this.database;
    await manager.update(SeatRow, { battleId, seat }, { guestId, invitationHash: null });
    await this.live.recheck(battleId);
    return this.claim(record, seat, guestId, newToken());
  }

  /** Takes whatever is reserved for the caller. Doing it twice does no harm. */
  async take(
    caller: Caller,
    battleId: string,
    { contribution = newToken() }: Claim,
  ): Promise<OpenedBattle | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    const record = await this.store.find(battleId);
    if (!record) return notFound('battle');
    const own = record.seats.filter(({ guestId }) => guestId === guest.id);
    if (own.length === 0) return NOT_RESERVED;
    for (const { seat } of own) {
      const failure = await this.claim(record, seat, guest.id, contribution);
      if (failure) return failure;
    }
    return this.battles.get(caller, battleId, {});
  }

  private async claim(
    record: BattleRecord,
    seat: Seat,
    guestId: string,
    contribution: string,
  ): Promise<Failure | undefined> {
    if (record.seats.some((each) => each.seat === seat && each.claimed)) return undefined;
    const order: RefereeOrder = { type: 'ClaimSeat', person: guestId, contribution };
    try {
      const recorded = await this.referee.record(record, {
        seat,
        order,
        alongside: async (manager) => {
          const { affected } = await manager.update(
            SeatRow,
            { battleId: record.id, seat, guestId },
            { claimed: true },
          );
          if (!affected) throw new ReservationWithdrawn();
        },
      });
      return recorded.status === 'refused' && recorded.refusal.code !== 'seat-taken'
        ? refused(recorded.refusal)
        : undefined;
    } catch (error) {
      if (error instanceof ReservationWithdrawn) return NOT_RESERVED;
      throw error;
    }
  }
}
