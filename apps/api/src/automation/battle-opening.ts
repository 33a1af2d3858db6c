import { Injectable } from '@nestjs/common';
import {
  openBattle,
  submit,
  type Accepted,
  type ForkStart,
  type RefereeOrder,
  type Ruleset,
  type Seat,
  type Setup,
} from '@sandtable/battle';
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { BattleStore, type BattleRecord, type Sharing } from '../battles/battle-store';
import type { Invitation, Parent } from '../battles/battles.shapes';
import { botFor, type Seating, type SeatOffer } from '../battles/seating-plan';
import { Seats } from '../battles/seats.service';
import { digest, newToken } from '../common/secrets';

const PACE_MS = { againstPlayer: 400, betweenBots: 900 };
/** The umpire sits first, so that he is there before play begins. */
const SITTING_ORDER = ['umpire', 'blue', 'red'] as const;

export interface Opening extends Partial<Sharing> {
  ruleset: Ruleset;
  setup: Setup;
  seating: Seating;
  /** A creator may invite and watch. He learns no secret by it. */
  creatorId: string | null;
  pace?: number;
  fork?: { start: ForkStart; parent: Parent };
}

export interface Opened {
  record: BattleRecord;
  invitations: Invitation[];
}

interface Place {
  seat: Seat;
  offer: SeatOffer;
  bot: string | null;
  token: string | null;
}

function claimOf({ offer, bot }: Place): RefereeOrder | undefined {
  if (bot) return { type: 'ClaimSeat', person: `bot:${bot}`, contribution: newToken() };
  if (offer.holder !== 'guest') return undefined;
  return { type: 'ClaimSeat', person: offer.guestId, contribution: offer.contribution ?? newToken() };
}

/** The first entry, and a claim for each seat that waits for nobody. */
function firstEntries({ ruleset, setup, fork }: Opening, secret: string, places: Place[]): Accepted {
  const at = Date.now();
  let opened = openBattle(ruleset, setup, secret, at, fork?.start);
  for (const place of places) {
    const order = claimOf(place);
    if (!order) continue;
    const { battle, entries } = opened;
    const claim = submit({ ruleset, battle, secret, earlier: () => battle }, { seat: place.seat, order, at });
    if (claim.status !== 'accepted')
      throw new Error(`The ${place.seat} seat of a new battle could not be claimed.`);
    opened = { ...claim, entries: [...entries, ...claim.entries] };
  }
  return opened;
}

/** Opens a battle for whoever has decided that there should be one. It checks no permission. */
@Injectable()
export class BattleOpening {
  constructor(
    private readonly store: BattleStore,
    private readonly seats: Seats,
  ) {}

  /** `manager` must be a transaction's. Nothing need follow the commit: the scheduler finds what is due. */
  async open(manager: EntityManager, opening: Opening): Promise<Opened> {
    const { ruleset, setup, seating, creatorId, visibility, clubId, pace, fork } = opening;
    const places = SITTING_ORDER.flatMap((seat): Place[] => {
      const offer = seating[seat];
      if (!offer) return [];
      const bot = offer.holder === 'bot' ? botFor(ruleset, setup, seat, offer.bot) : null;
      return [{ seat, offer, bot, token: offer.holder === 'invitation' ? newToken() : null }];
    });
    const secret = randomBytes(32).toString('hex');
    const { entries, battle } = firstEntries(opening, secret, places);
    const onlyBots = seating.blue.holder === 'bot' && seating.red.holder === 'bot';

    const record = await this.store.insert(manager, {
      ruleset,
      entries,
      battle,
      secret,
      creatorId,
      visibility,
      clubId,
      imported: false,
      parent: fork?.parent ?? null,
      botPace: pace ?? (onlyBots ? PACE_MS.betweenBots : PACE_MS.againstPlayer),
      seats: places.map(({ seat, offer, bot, token }) => ({
        seat,
        bot,
        claimed: battle.seats[seat] !== null,
        invitationHash: token && digest(token),
        guestId: 'guestId' in offer ? offer.guestId : null,
        importedName: offer.holder === 'reserved' ? offer.name : null,
      })),
    });
    const invitations = record.seats.flatMap(({ seat }) => {
      const token = places.find((place) => place.seat === seat)?.token;
      return token ? [this.seats.invitationOf(seat, token)] : [];
    });
    return { record, invitations };
  }
}
