import { Injectable } from '@nestjs/common';
import {
  type Accepted,
  type ForkStart,
  type RefereeOrder,
  type Ruleset,
  type Seat,
  type Setup,
} from '@sandtable/battle';
import { newSecretFor, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  Database,
  digest,
  failed,
  newDiceSecret,
  newToken,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { BattleStore, type BattleRecord, type Sharing } from '../store/battle-store';
import type { Invitation } from '../seats/seats.shapes';
import type { ForkParent } from '../store/fork-parent';
import { botFor, type Seating, type SeatAssignment } from './seating-plan';
import { Seats } from '../seats/seats.service';
import { isAsShipped } from '../rules/battle-size';
import { RuleRunner } from '../rules/rule-runner';
import { States } from '../referee/states';
import { firstEntries, type FirstEntriesInput } from '../rules/first-entries';

const PACE_MS = { againstPlayer: 400, betweenBots: 900 };
/** The umpire sits first, so that they are there before play begins. */
const SITTING_ORDER = ['umpire', 'blue', 'red'] as const;

export interface Opening extends Partial<Sharing> {
  ruleset: Ruleset;
  setup: Setup;
  seating: Seating;
  /** A creator may invite and watch. They learn no secret by it. */
  creatorId: string | null;
  /** Who asked for it. Its invitations end with their API token, if they came with one. */
  caller?: Caller;
  pace?: number;
  fork?: { start: ForkStart; parent: ForkParent };
}

export interface Opened {
  record: BattleRecord;
  invitations: Invitation[];
}

interface Place {
  seat: Seat;
  offer: SeatAssignment;
  bot: string | null;
  token: string | null;
}

function claimOf({ offer, bot }: Place): RefereeOrder | undefined {
  if (bot) return { type: 'ClaimSeat', person: `bot:${bot}`, contribution: newToken() };
  if (offer.holder !== 'guest') return undefined;
  return { type: 'ClaimSeat', person: offer.guestId, contribution: offer.contribution ?? newToken() };
}

/** An opening with its seats filled and its secret drawn. */
interface Draft {
  places: Place[];
  beginning: FirstEntriesInput;
  /** Once they have been worked out. */
  first?: Accepted;
}

function draftOf({ ruleset, setup, seating, caller, fork }: Opening): Draft {
  const places = SITTING_ORDER.flatMap((seat): Place[] => {
    const offer = seating[seat];
    if (!offer) return [];
    const bot = offer.holder === 'bot' ? botFor(ruleset, setup, seat, offer.bot) : null;
    return [{ seat, offer, bot, token: offer.holder === 'invitation' ? newSecretFor(caller) : null }];
  });
  const claims = places.flatMap((place) => {
    const order = claimOf(place);
    return order ? [{ seat: place.seat, order }] : [];
  });
  const secret = newDiceSecret();
  return { places, beginning: { setup, fork: fork?.start, secret, at: Date.now(), claims } };
}

/** Opens a battle for whoever has decided that there should be one. It checks no permission. */
@Injectable()
export class BattleOpening {
  constructor(
    private readonly store: BattleStore,
    private readonly seats: Seats,
    private readonly database: Database,
    private readonly rules: RuleRunner,
    private readonly states: States,
  ) {}

  /** Opens one in a transaction of its own, taking turns with other creators if it is large. */
  async create(opening: Opening): Promise<Opened> {
    return (await this.createWith(opening, async () => undefined)) as Opened;
  }

  /** The same, with more to write in that transaction. If `alongside` fails, there is no battle. */
  async createWith(
    opening: Opening,
    alongside: (manager: EntityManager, record: BattleRecord) => Promise<Failure | undefined>,
  ): Promise<Opened | Failure> {
    const { ruleset, setup, fork, creatorId, clubId } = opening;
    const log = { id: `new ${creatorId}`, ruleset, creatorId, clubId };
    const draft = draftOf(opening);
    const first =
      !fork && isAsShipped(ruleset, setup)
        ? firstEntries(ruleset, draft.beginning)
        : await this.rules.run(log, { name: 'open', battle: undefined, input: draft.beginning });
    const opened = await this.states.write(log, first.battle, () =>
      allOrNothing(this.database.manager, async (manager) => {
        const stored = await this.open(manager, opening, { ...draft, first });
        return (await alongside(manager, stored.record)) ?? stored;
      }),
    );
    if (!failed(opened)) this.states.remember(opened.record.id, first.battle);
    return opened;
  }

  /** `manager` must be a transaction's. Nothing need follow the commit: the scheduler finds what is due. */
  async open(manager: EntityManager, opening: Opening, draft = draftOf(opening)): Promise<Opened> {
    const { ruleset, seating, creatorId, visibility, clubId, pace, fork } = opening;
    const { places, beginning } = draft;
    const { secret } = beginning;
    const { entries, battle } = draft.first ?? firstEntries(ruleset, beginning);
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
        partnerId: 'partnerId' in offer ? offer.partnerId : null,
        importedName: 'name' in offer ? offer.name : null,
      })),
    });
    const invitations = record.seats.flatMap(({ seat }) => {
      const token = places.find((place) => place.seat === seat)?.token;
      return token ? [this.seats.invitationOf(seat, token)] : [];
    });
    return { record, invitations };
  }
}
