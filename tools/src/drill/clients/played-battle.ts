import { randomBot, type BattleView, type Entry, type Side, type Typed } from '@sandtable/battle';
import { orderInput } from '@sandtable/game-graphql';
import { until } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { botMovesIn, faultsOfBattle, type Link, type Receipt, type Witnessed } from './checks';
import type { System } from './system';
import { CHANNELS, follow } from './following';
import type { Answer, RetryingClient } from './retrying-client';

const GIVE_ORDER = `mutation ($id: ID!, $input: GiveOrderInput!) { giveOrder(battle: $id, input: $input) {
  ... on OrderAccepted { entry { seq hash at } } ... on AnswerNeeded { code }
  ... on Refused { code message } ... on Conflict { code message } } }`;

/** Far longer than any outage here. */
export const PATIENCE_SECONDS = 90;

interface Verdict {
  entry?: Link & { at: number };
  code?: string;
}

interface Input {
  seat: Side;
  order: Typed;
  idempotencyKey: string;
  expectedSeq?: number;
  answers: { replies: [] }[];
}

type Players = Partial<Record<Side, RetryingClient>>;
type Terms = Pick<Witnessed, 'ruleset' | 'bot'>;

/** One battle, with its players and two subscribers, and all that they are told. */
export class PlayedBattle {
  /** The latest entry that its players know of. */
  latestSeq = 0;
  private readonly receipts: Receipt[] = [];
  private readonly sightings: Promise<Link[][]>;
  private readonly blue: RetryingClient;
  private hasEnded = false;
  private toAct: Side = 'blue';

  constructor(
    private readonly system: System,
    readonly id: string,
    private readonly players: Players & { blue: RetryingClient },
    private readonly terms: Terms,
  ) {
    this.blue = players.blue;
    this.sightings = Promise.all(Object.keys(CHANNELS).map((name) => follow(system, name, this.blue, id)));
    void this.sightings.then(() => (this.hasEnded = true));
  }

  /** Gives random legal orders, until so many are given, the battle is decided or `stop` says so. */
  async play(orders: number, stop?: AbortSignal): Promise<void> {
    for (let given = 0; given < orders && !stop?.aborted; given++) {
      const state = await until(() => this.turn(), `a turn in battle ${this.id}`, PATIENCE_SECONDS);
      if (state.phase !== 'playing') return;
      await this.give(this.toAct, this.choose(state), state.seq);
      // Leaves a restarting server some of the processor.
      if (stop) await sleep(this.system.random.below(120));
    }
  }

  /** Sent with no expected number, only its key keeps a repeated order from being stored again. */
  async give(seat: Side, order: Typed, seq?: number): Promise<void> {
    const { random, tally } = this.system;
    const expectedSeq = random.below(2) ? seq : undefined;
    const input: Input = { seat, order, expectedSeq, idempotencyKey: randomUUID(), answers: [] };
    let answer = await this.send(input);
    while (answer.body.code === 'answer-needed') {
      input.answers.push({ replies: [] });
      answer = await this.send(input);
    }
    const { entry } = answer.body;
    if (!entry) return this.acceptRefusal(order, answer.body);

    this.receipts.push({ seq: entry.seq, hash: entry.hash, order });
    this.latestSeq = entry.seq;
    tally.count('orders acknowledged');
    const age = answer.sentAt - entry.at;
    if (age > 0 && age < PATIENCE_SECONDS * 1000) tally.count('orders stored though the answer was lost');
    if (random.below(8) > 0) return;
    const again = await this.send(input);
    tally.count('orders sent again on purpose');
    tally.check(again.body.entry?.hash === entry.hash, `Battle ${this.id}: a retry got another answer.`);
  }

  offerDraw(): Promise<void> {
    return this.give('blue', { type: 'OfferDraw' });
  }

  declineDraw(): Promise<void> {
    return this.give('red', { type: 'AnswerDraw', accept: false } as Typed);
  }

  concede(): Promise<void> {
    return this.give('blue', { type: 'Concede' });
  }

  /** Waits for the battle to close, and holds its log against all that was seen. */
  async audit(endsByTimeOut = false): Promise<Entry[]> {
    const { tally } = this.system;
    await until(() => this.hasEnded, `battle ${this.id} to close for its subscribers`, PATIENCE_SECONDS);
    const witnessed = {
      ...this.terms,
      endsByTimeOut,
      receipts: this.receipts,
      sightings: await this.sightings,
    };
    const { entries } = await this.blue.rest<{ entries: Entry[] }>(`/battles/${this.id}/file`);
    for (const fault of faultsOfBattle(entries, witnessed)) tally.fault(`Battle ${this.id}: ${fault}.`);
    tally.count(`chains verified of ${this.terms.ruleset.id}`);
    tally.count('entries sent to subscribers', witnessed.sightings.flat().length);
    if (this.terms.bot) tally.count('bot moves', botMovesIn(entries, witnessed).length);
    return entries;
  }

  /** The state as the player to act sees it; nothing while the bot has the turn. */
  private async turn(): Promise<BattleView | undefined> {
    const reader = this.players[this.toAct] as RetryingClient;
    const state = await reader.rest<BattleView>(`/battles/${this.id}/state?viewer=${this.toAct}`);
    this.system.tally.check(state.seq >= this.latestSeq, `Battle ${this.id}: a read went back in time.`);
    this.latestSeq = state.seq;
    const [side] = state.waitingFor;
    // A bot that may act too would change the battle under the player's hand.
    if (state.phase === 'playing' && state.waitingFor.some((each) => !this.players[each])) return undefined;
    if (!side || side === this.toAct || state.phase !== 'playing') return state;
    this.toAct = side;
    return this.turn();
  }

  private choose({ game, prompts }: BattleView): Typed {
    const required = prompts.filter((prompt) => prompt.required);
    if (required.some((prompt) => 'question' in prompt)) return { type: 'Answer', replies: [] } as Typed;
    return randomBot(this.terms.ruleset).choose(game, required, this.system.random);
  }

  private send(input: Input): Promise<Answer<Verdict>> {
    const player = this.players[input.seat] as RetryingClient;
    if (this.system.random.below(2)) {
      return player.send({ path: `/api/v1/battles/${this.id}/orders`, body: input });
    }
    const order = orderInput(this.terms.ruleset, input.order);
    return player.graphql(GIVE_ORDER, { id: this.id, input: { ...input, order } });
  }

  /** Only the battle's ending can overtake a legal order. */
  private async acceptRefusal({ type }: Typed, verdict: Verdict): Promise<void> {
    if (verdict.code === 'out-of-time') return;
    const { phase } = await this.blue.rest<{ phase: string }>(`/battles/${this.id}`);
    if (phase !== 'closed') throw new Error(`Battle ${this.id}: ${type} got ${JSON.stringify(verdict)}.`);
  }
}
