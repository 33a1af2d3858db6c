import { RULESETS } from '@sandtable/api/testing';
import {
  botsOf,
  keyedStream,
  readBattleFile,
  verify,
  type BattleView,
  type Random,
  type Ruleset,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { Client, FailedRequest } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DrillRun } from '../harness/running';

const TABLES = 4;

interface Played {
  id: string;
  /** One guest plays both sides. */
  token: string;
}

/** What the server said that it had stored. */
export interface Receipt {
  battle: string;
  seq: number;
  hash: string;
}

/** Several battles, played without a break. Like a real client, each repeats a request until it does. */
export class Players {
  readonly receipts: Receipt[] = [];
  /** They wait while this is 0, which spares the processor in a short drill. */
  ordersAllowed = Infinity;
  ordersInFlight = 0;
  slowestOrderMs = 0;
  private readonly battles: Played[] = [];
  private readonly tables: Promise<void>[];
  private isTimeToEnd = false;
  private receiptsSought = 0;

  constructor(
    private readonly server: { url: string },
    private readonly drill: DrillRun,
  ) {
    this.tables = Array.from({ length: TABLES }, (_, table) =>
      this.keepPlaying(table).catch((error: Error) => drill.tally.fault(error.message)),
    );
  }

  /** Concedes what is unfinished, since only a finished battle gives up its file, and checks every file. */
  async finish(): Promise<void> {
    const { tally } = this.drill;
    this.isTimeToEnd = true;
    this.ordersAllowed = Infinity;
    await Promise.all(this.tables);
    for (const { id, token } of this.battles) {
      const read = readBattleFile(JSON.stringify(await this.call(token, `/battles/${id}/file`)));
      const entries = read.ok ? read.value.entries : [];
      const verdict = verify(RULESETS, entries);
      if (verdict.ok) tally.count('chains verified');
      else tally.fault(`A battle does not verify: ${verdict.message}`);
      for (const { seq, hash } of this.receipts.filter(({ battle }) => battle === id))
        tally.check(entries[seq - 1]?.hash === hash, `The acknowledged entry ${seq} is lost or changed.`);
    }
  }

  /** How many of the orders acknowledged since the last count lie beyond their logs' ends. */
  async countLost(): Promise<number> {
    const receipts = this.receipts.slice(this.receiptsSought);
    this.receiptsSought += receipts.length;
    let lost = 0;
    for (const { id, token } of this.battles) {
      const own = receipts.filter(({ battle }) => battle === id);
      if (own.length === 0) continue;
      const state = await this.call<BattleView>(token, `/battles/${id}/state`).catch(() => undefined);
      lost += own.filter(({ seq }) => seq > (state?.seq ?? 0)).length;
    }
    return lost;
  }

  private async keepPlaying(table: number): Promise<void> {
    const ruleset = RULESETS[table % RULESETS.length] as Ruleset;
    const random = keyedStream(String(this.drill.seed), `table ${table}`);
    const { token } = await this.call<{ token: string }>(undefined, '/guests', { name: 'Sample Player' });
    while (!this.isTimeToEnd) {
      const seats = { blue: { holder: 'me' }, red: { holder: 'me' } };
      const input = { scenario: ruleset.scenarios[0]?.id, ...seats };
      const { battle } = await this.call<{ battle: { id: string } }>(token, '/battles', input);
      const played = { id: battle.id, token };
      this.battles.push(played);
      await this.play(played, ruleset, random);
    }
  }

  private async play({ id, token }: Played, ruleset: Ruleset, random: Random): Promise<void> {
    const { tally } = this.drill;
    let state = await this.call<BattleView>(token, `/battles/${id}/state`);
    while (state.phase !== 'closed') {
      const {
        seq,
        waitingFor: [seat = 'blue'],
      } = state;
      if (state.viewer !== seat) state = await this.call(token, `/battles/${id}/state?viewer=${seat}`);
      const prompts = state.prompts.filter(({ required }) => required);
      const order = this.isTimeToEnd
        ? { type: 'Concede' }
        : botsOf(ruleset).at(-1)?.choose(state.game, prompts, random);
      state = await this.give(token, id, seat, order as Typed);
      this.receipts.push({ battle: id, seq: state.seq, hash: state.hash });
      tally.count('orders acknowledged');
      // The order that ends a battle is followed by the closing entry.
      const expected = seq + (state.phase === 'closed' ? 2 : 1);
      tally.check(
        state.seq === expected,
        `An order was lost or doubled: entry ${state.seq} is not ${expected}.`,
      );
    }
  }

  private async give(token: string, id: string, seat: Side, order: Typed): Promise<BattleView> {
    while (this.ordersAllowed <= 0) await sleep(50, undefined, { signal: this.drill.sandbox.signal });
    this.ordersAllowed -= 1;
    const start = performance.now();
    this.ordersInFlight += 1;
    const input = { seat, order, idempotencyKey: randomUUID() };
    const { state } = await this.call<{ state: BattleView }>(token, `/battles/${id}/orders`, input);
    this.ordersInFlight -= 1;
    this.slowestOrderMs = Math.max(this.slowestOrderMs, performance.now() - start);
    return state;
  }

  private async call<Body>(token: string | undefined, path: string, input?: object): Promise<Body> {
    const { signal } = this.drill.sandbox;
    for (; ; await sleep(100, undefined, { signal })) {
      try {
        return (await new Client(this.server, token).rest<Body>(path, input)).body;
      } catch (error) {
        if (error instanceof FailedRequest && ![429, 503].includes(error.status)) throw error;
      }
    }
  }
}
