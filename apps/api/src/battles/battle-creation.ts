import { Injectable } from '@nestjs/common';
import {
  openBattle,
  submit,
  type Accepted,
  type RefereeOrder,
  type Ruleset,
  type Setup,
} from '@sandtable/battle';
import { randomBytes } from 'node:crypto';
import { failed, type Failure } from '../common/failures';
import { RateLimits } from '../common/rate-limits';
import { digest, newToken } from '../common/secrets';
import { guestOf, type Caller } from '../guests/caller';
import { Referee } from '../log/referee';
import { States } from '../log/states';
import { Setups } from '../scenarios/setups';
import { ownAccess } from './access';
import { BattleStore } from './battle-store';
import { Battles } from './battles.service';
import type { CreateBattle, CreatedBattle } from './battles.shapes';
import { seatingPlan, type PlannedSeat } from './seating-plan';
import { Seats } from './seats.service';

const PACE_MS = { againstPlayer: 400, betweenBots: 900 };

/** The first entry, and a claim for each seat that needs no invitation. */
function openingOf(
  ruleset: Ruleset,
  setup: Setup,
  secret: string,
  plan: PlannedSeat[],
  creator: { id: string; contribution?: string },
): Accepted {
  const at = Date.now();
  let opening = openBattle(ruleset, setup, secret, at);
  for (const { seat, bot } of plan.filter(({ holder }) => holder !== 'invitation')) {
    const order: RefereeOrder = bot
      ? { type: 'ClaimSeat', person: `bot:${bot}`, contribution: newToken() }
      : { type: 'ClaimSeat', person: creator.id, contribution: creator.contribution ?? newToken() };
    const { battle, entries } = opening;
    const claim = submit({ ruleset, battle, secret, earlier: () => battle }, { seat, order, at });
    if (claim.status !== 'accepted')
      throw new Error(`The ${seat} seat of a new battle could not be claimed.`);
    opening = { ...claim, entries: [...entries, ...claim.entries] };
  }
  return opening;
}

@Injectable()
export class BattleCreation {
  constructor(
    private readonly setups: Setups,
    private readonly store: BattleStore,
    private readonly battles: Battles,
    private readonly seats: Seats,
    private readonly states: States,
    private readonly referee: Referee,
    private readonly rates: RateLimits,
  ) {}

  async create(caller: Caller, input: CreateBattle): Promise<CreatedBattle | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('battles', caller);
    const prepared = await this.setups.forBattle(caller, input);
    if (failed(prepared)) return prepared;

    const { ruleset, setup } = prepared;
    const plan = seatingPlan(input, ruleset, setup);
    // The umpire sits first, so that he is there before play begins.
    const claims = plan.toSorted((a, b) => Number(b.seat === 'umpire') - Number(a.seat === 'umpire'));
    const secret = randomBytes(32).toString('hex');
    const { entries, battle } = openingOf(ruleset, setup, secret, claims, {
      ...guest,
      contribution: input.contribution,
    });
    const offers = plan.map((each) => ({ ...each, token: each.holder === 'invitation' ? newToken() : null }));
    const onlyBots = input.blue.holder === 'bot' && input.red.holder === 'bot';

    const record = await this.store.insert({
      ...{ ruleset, entries, battle, secret, creatorId: guest.id, imported: false },
      botPace: input.pace ?? (onlyBots ? PACE_MS.betweenBots : PACE_MS.againstPlayer),
      seats: offers.map(({ seat, holder, bot, token }) => ({
        ...{ seat, bot, claimed: !token, invitationHash: token && digest(token) },
        guestId: holder === 'me' ? guest.id : null,
      })),
    });
    this.states.remember(record.id, battle);
    if (record.dueAt) this.referee.alarms.emit('due', record.id, record.dueAt);
    return {
      battle: this.battles.detailsOf(ownAccess(caller, record)),
      invitations: offers.flatMap(({ seat, token }) => (token ? [this.seats.invitationOf(seat, token)] : [])),
    };
  }
}
