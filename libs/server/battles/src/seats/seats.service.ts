import { Injectable } from '@nestjs/common';
import { offerOf, type Seat } from '@sandtable/battle';
import {
  Credentials,
  guestOf,
  hasOutlivedItsToken,
  newSecretFor,
  type Caller,
} from '@sandtable/server-identity';
import {
  conflict,
  Database,
  digest,
  failed,
  Links,
  newToken,
  notFound,
  type Failure,
} from '@sandtable/server-platform';
import { IsNull, Not } from 'typeorm';
import { actingSeat, seatsOf } from '../access/access';
import { Battles, type OpenedBattle } from '../reading/battles.service';
import { holdersOf } from '../reading/summaries';
import { States } from '../referee/states';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { SeatRow } from '../store/battles.entities';
import { seatByInvitation, updateSeat } from '../store/seat-store';
import { SEAT_CHANGED, SeatChanges } from './seat-changes';
import type { Claim, Invitation, InvitationPreview, SeatToken } from './seats.shapes';

interface Offer extends Pick<InvitationPreview, 'seat' | 'claimed' | 'opensAt'> {
  record: BattleRecord;
  /** Null for the invitation to an open seat. */
  how: SeatRow['offer'];
}

@Injectable()
export class Seats {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly battles: Battles,
    private readonly states: States,
    private readonly changes: SeatChanges,
    private readonly credentials: Credentials,
    private readonly links: Links,
  ) {}

  invitationOf(seat: Seat, token: string): Invitation {
    return { seat, token, link: this.links.to(`/join/${token}`) };
  }

  async preview(caller: Caller, token: string): Promise<InvitationPreview | Failure> {
    const offer = await this.offerOf(token);
    if (failed(offer)) return offer;
    const { record, seat, claimed, opensAt } = offer;
    const alreadySeated = seatsOf(caller, record).length > 0;
    return {
      battleId: record.id,
      seat,
      ...record.terms,
      correspondence: record.terms.correspondence ?? false,
      seats: holdersOf(caller, record),
      claimed,
      opensAt,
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
      const failure = await this.seatGuest(offer, token, guest.id, contribution);
      if (failure && failure !== SEAT_CHANGED && failure.code !== 'seat-taken') return failure;
    }
    // This also answers a retry, and the loser of a race.
    const battle = await this.battles.get(caller, record.id, {});
    const isMine = !failed(battle) && battle.mySeats.includes(seat);
    return isMine ? battle : conflict('invitation-used', 'Somebody has already used this invitation.');
  }

  reissue(caller: Caller, battleId: string, seat: Seat): Promise<Invitation | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      if (!record.seats.some((each) => each.seat === seat)) return notFound('seat');
      const token = newSecretFor(caller);
      // A seat that is reserved for somebody has no invitation, and gets none.
      const open = { battleId, seat, claimed: false, invitationHash: Not(IsNull()) };
      return (await updateSeat(this.database.manager, open, {
        invitationHash: digest(token),
      }))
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

  private async offerOf(token: string): Promise<Offer | Failure> {
    const row = await seatByInvitation(this.database.manager, digest(token));
    const record = row && (await this.store.find(row.battleId));
    if (!record || (await hasOutlivedItsToken(this.database.manager, token))) return notFound('invitation');
    const { seat, offer: how } = row;
    const holder = record.seats.find((each) => each.seat === seat);
    // Signing up ends an offer by an entry, but the two may have crossed.
    const mayStand = how === 'offeredAgain' && (row.offeredByUmpire || !holder?.hasAccount);
    const logged = mayStand ? offerOf(await this.states.at(record, record.seq), seat) : undefined;
    const isTaken = holder?.claimed ?? false;
    const stands = record.progress.phase !== 'closed' && (how === 'handedOver' || logged !== undefined);
    return { record, seat, how, claimed: isTaken && !stands, opensAt: logged?.opensAt ?? null };
  }

  private seatGuest(
    { record, seat, how }: Offer,
    token: string,
    person: string,
    contribution: string,
  ): Promise<Failure | undefined> {
    const invitationHash = digest(token);
    if (how) return this.changes.pass(record, seat, { person, how }, { invitationHash, offer: how });
    return this.changes.record(
      record,
      { type: 'ClaimSeat', person, contribution },
      { seat, expected: { invitationHash }, row: { guestId: person, claimed: true } },
    );
  }
}
