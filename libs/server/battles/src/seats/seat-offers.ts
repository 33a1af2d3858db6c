import { Injectable } from '@nestjs/common';
import { DAY_MS, MINUTE_MS, offerOf, opponentOf, type Seat } from '@sandtable/battle';
import { personId, type Caller } from '@sandtable/server-identity';
import { conflict, Database, digest, failed, newToken, type Failure } from '@sandtable/server-platform';
import { IsNull } from 'typeorm';
import { battleRule } from '../access/battle-permissions';
import { States } from '../referee/states';
import { actingSeat, isCreator } from '../access/access';
import { Battles } from '../reading/battles.service';
import type { BattleDetails } from '../reading/battles.shapes';
import { offererOf, type Offerer } from '../reading/offer-rights';
import type { BattleRecord } from '../store/battle-store';
import { SeatRow } from '../store/battles.entities';
import { updateSeat } from '../store/seat-store';
import { SEAT_CHANGED, SeatChanges, sharedSeatIn } from './seat-changes';
import { Seats } from './seats.service';
import type { Invitation } from './seats.shapes';

/** How long a holder has to contest an offer. House values. */
const TIME_TO_CONTEST = { byUmpire: 5 * MINUTE_MS, byCreator: DAY_MS };

/** Its creator, or anybody who holds a seat. */
export const seatOfferer = battleRule(({ caller }, record) =>
  isCreator(caller, record) ? undefined : actingSeat(caller, record),
);

/** Invitations to seats that are already taken. `Seats.claim` takes them up. */
@Injectable()
export class SeatOffers {
  constructor(
    private readonly database: Database,
    private readonly battles: Battles,
    private readonly states: States,
    private readonly seats: Seats,
    private readonly changes: SeatChanges,
  ) {}

  offer(caller: Caller, battleId: string, seat: Seat): Promise<Invitation | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      const offerer = offererOf(caller, record, seat);
      if (failed(offerer)) return offerer;
      const token = newToken();
      const failure =
        offerer === 'holder'
          ? await this.setOwnOffer(caller, record, seat, digest(token))
          : await this.offerAgain(offerer, record, seat, digest(token));
      return failure ?? this.seats.invitationOf(seat, token);
    });
  }

  keep(caller: Caller, battleId: string, wanted: Seat): Promise<BattleDetails | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      const seat = actingSeat(caller, record, wanted);
      if (failed(seat)) return seat;
      const failure =
        (await this.setOwnOffer(caller, record, seat, null)) ?? (await this.unshare(record, seat));
      return failure ?? this.battles.get(caller, battleId, {});
    });
  }

  /** The holder stays the same in the log, so results stay theirs and a take-back still needs both sides. */
  share(caller: Caller, battleId: string, wanted: Seat): Promise<BattleDetails | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      const seat = actingSeat(caller, record, wanted);
      if (failed(seat)) return seat;
      const holder = record.seats.find((each) => each.seat === seat);
      const opponent = record.seats.find((each) => seat !== 'umpire' && each.seat === opponentOf(seat));
      if (!holder?.guestId || !holder.claimed || !opponent?.guestId || !opponent.claimed)
        return conflict(
          'no-opponent',
          'A seat can be shared only with a person who has taken the other side.',
        );
      const shared = sharedSeatIn(record);
      if (shared === holder || holder.guestId === opponent.guestId)
        return this.battles.get(caller, battleId, {});
      if (shared ?? holder.partnerId)
        return conflict('seat-shared', 'A seat of this battle is already shared.');
      const { guestId } = holder;
      const expected = { guestId, partnerId: IsNull() };
      const to = { person: guestId, how: 'shared' } as const;
      const failure = await this.changes.pass(record, seat, to, expected, { partnerId: opponent.guestId });
      return failure ?? this.battles.get(caller, battleId, {});
    });
  }

  private async unshare(record: BattleRecord, seat: Seat): Promise<Failure | undefined> {
    const shared = sharedSeatIn(record);
    if (shared?.seat !== seat || !shared.guestId) return undefined;
    const { guestId } = shared;
    return this.changes.pass(
      record,
      seat,
      { person: guestId, how: 'unshared' },
      { guestId },
      { partnerId: null },
    );
  }

  /** The holder's word, a link or none, replaces anybody else's offer. */
  private async setOwnOffer(
    caller: Caller,
    record: BattleRecord,
    seat: Seat,
    invitationHash: string | null,
  ): Promise<Failure | undefined> {
    const expected = { guestId: personId(caller) };
    const row = { invitationHash, offer: invitationHash ? ('handedOver' as const) : null };
    if (offerOf(await this.states.at(record, record.seq), seat))
      return this.changes.record(record, { type: 'KeepSeat' }, { seat, expected, row });
    return this.update({ battleId: record.id, seat, ...expected }, row);
  }

  /** The creator may be the opponent. So the offer is an entry, and theirs is slow and only of a guest's seat. */
  private async offerAgain(
    offerer: Offerer,
    record: BattleRecord,
    seat: Seat,
    invitationHash: string,
  ): Promise<Failure | undefined> {
    const offeredByUmpire = offerer === 'umpire';
    const pending = offerOf(await this.states.at(record, record.seq), seat);
    const row = { invitationHash, offer: 'offeredAgain' as const, offeredByUmpire };
    const wait = offeredByUmpire ? TIME_TO_CONTEST.byUmpire : TIME_TO_CONTEST.byCreator;
    if (!pending || (offeredByUmpire && pending.opensAt > Date.now() + wait))
      return this.changes.record(record, { type: 'OfferSeat', seat, wait }, { seat, expected: {}, row });
    const where = { battleId: record.id, seat };
    if (offeredByUmpire) return this.update(where, row);
    // A new link keeps the old one's wait, so the creator's must not replace the umpire's.
    const failure = await this.update({ ...where, offeredByUmpire }, row);
    return failure && conflict('offer-open', 'The umpire has already offered that seat.');
  }

  private async update(
    where: { battleId: string; seat: Seat; guestId?: string; offeredByUmpire?: boolean },
    row: Partial<SeatRow>,
  ): Promise<Failure | undefined> {
    return (await updateSeat(this.database.manager, where, row)) ? undefined : SEAT_CHANGED;
  }
}
