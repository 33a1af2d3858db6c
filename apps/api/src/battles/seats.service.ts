import { Injectable } from '@nestjs/common';
import type { RefereeOrder, Seat } from '@sandtable/battle';
import { IsNull, Not } from 'typeorm';
import { conflict, failed, notFound, refused, type Failure } from '../common/failures';
import { digest, newToken } from '../common/secrets';
import { Database } from '../database/database';
import { guestOf, type Caller } from '../guests/caller';
import { Credentials } from '../guests/credentials';
import { Referee } from '../log/referee';
import { Links } from '../server/links';
import { actingSeat, seatsOf } from './access';
import { BattleStore, type BattleRecord } from './battle-store';
import { SeatRow } from './battles.entities';
import { Battles, type OpenedBattle } from './battles.service';
import type { Claim, Invitation, InvitationPreview, SeatToken } from './battles.shapes';
import { holdersOf } from './summaries';

/** Rolls back a claim whose invitation was replaced while it was being judged. */
class InvitationReplaced extends Error {}

@Injectable()
export class Seats {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly battles: Battles,
    private readonly referee: Referee,
    private readonly credentials: Credentials,
    private readonly links: Links,
  ) {}

  invitationOf(seat: Seat, token: string): Invitation {
    return { seat, token, link: this.links.to(`/join/${token}`) };
  }

  async preview(caller: Caller, token: string): Promise<InvitationPreview | Failure> {
    const offer = await this.offerOf(token);
    if (failed(offer)) return offer;
    const { record, seat, claimed } = offer;
    const alreadySeated = seatsOf(caller, record).length > 0;
    return {
      battleId: record.id,
      seat,
      ...record.terms,
      seats: holdersOf(caller, record),
      claimed,
      alreadySeated,
    };
  }

  async claim(
    caller: Caller,
    token: string,
    { contribution = newToken() }: Claim,
  ): Promise<OpenedBattle | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    const offer = await this.offerOf(token);
    if (failed(offer)) return offer;
    const { record, seat, claimed } = offer;

    if (!claimed) {
      if (seatsOf(caller, record).length > 0) {
        return conflict(
          'already-seated',
          'You have a seat in this battle. Send the link to the other player.',
        );
      }
      const failure = await this.seatGuest(record, seat, token, {
        type: 'ClaimSeat',
        person: guest.id,
        contribution,
      });
      if (failure && failure.code !== 'seat-taken') return failure;
    }
    // This also answers a retry, and the loser of a race.
    const battle = await this.battles.get(caller, record.id, {});
    const isMine = !failed(battle) && battle.mySeats.includes(seat);
    return isMine ? battle : conflict('invitation-used', 'Somebody has already used this invitation.');
  }

  reissue(caller: Caller, battleId: string, seat: Seat): Promise<Invitation | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      if (!record.seats.some((each) => each.seat === seat)) return notFound('seat');
      const token = newToken();
      // A seat that is reserved for somebody has no invitation, and gets none.
      const open = { battleId, seat, claimed: false, invitationHash: Not(IsNull()) };
      const { affected } = await this.database.manager.update(SeatRow, open, {
        invitationHash: digest(token),
      });
      return affected
        ? this.invitationOf(seat, token)
        : conflict('seat-taken', 'That seat is already taken.');
    });
  }

  async issueToken(caller: Caller, battleId: string, wanted: Seat): Promise<SeatToken | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      const seat = actingSeat(caller, record, wanted);
      return failed(seat)
        ? seat
        : { seat, token: await this.credentials.issueForSeat(guest.id, battleId, seat) };
    });
  }

  private async offerOf(
    token: string,
  ): Promise<{ record: BattleRecord; seat: Seat; claimed: boolean } | Failure> {
    const row = await this.database.manager.findOneBy(SeatRow, { invitationHash: digest(token) });
    const record = row && (await this.store.find(row.battleId));
    if (!record) return notFound('invitation');
    return {
      record,
      seat: row.seat,
      claimed: record.seats.some(({ seat, claimed }) => seat === row.seat && claimed),
    };
  }

  private async seatGuest(
    record: BattleRecord,
    seat: Seat,
    token: string,
    order: RefereeOrder & { person: string },
  ): Promise<Failure | undefined> {
    try {
      const recorded = await this.referee.record(record, {
        seat,
        order,
        alongside: async (manager) => {
          const taken = { guestId: order.person, claimed: true };
          const { affected } = await manager.update(SeatRow, { invitationHash: digest(token) }, taken);
          if (!affected) throw new InvitationReplaced();
        },
      });
      return recorded.status === 'refused' ? refused(recorded.refusal) : undefined;
    } catch (error) {
      if (error instanceof InvitationReplaced) return notFound('invitation');
      throw error;
    }
  }
}
