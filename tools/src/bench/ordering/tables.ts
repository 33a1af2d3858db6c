import type { Entry, Ruleset } from '@sandtable/battle';
import { newGuest, type Guest } from '@sandtable/test-kit';
import { median, rateOf, type Comparison } from '../comparison';
import { battlesOf, stretchOf, type Recording } from '../samples/recordings';
import { Server, type Ordered } from '../server';
import type { Sending } from './ways';

const BATTLES = 64;

/** A server on which many battles of one game are played at once, each by a player of its own. */
export class Tables {
  private cpuSamples: number[] = [];

  private constructor(
    readonly ruleset: Ruleset,
    readonly server: Server,
    private readonly battles: Recording[],
    readonly players: Guest[],
  ) {}

  static async open(ruleset: Ruleset): Promise<Tables> {
    const battles = battlesOf(ruleset, BATTLES);
    const server = await Server.start();
    return new Tables(ruleset, server, battles, await Promise.all(battles.map(() => newGuest(server))));
  }

  logsOf(orders: number): Entry[][] {
    return this.battles.map((battle, lane) => stretchOf(battle, orders, lane, BATTLES));
  }

  /** New copies of the battles, with the first order of each log given. */
  async load<Step>(logs: Entry[][], stepOf: (player: Guest, order: Ordered) => Step): Promise<Step[][]> {
    const lanes = [];
    for (const [lane, player] of this.players.entries()) {
      const orders = await this.server.load(this.battles[lane] as Recording, logs[lane] as Entry[], player);
      lanes.push(orders.map((order) => stepOf(player, order)));
    }
    return lanes;
  }

  /** Orders a second. */
  async rate(logs: Entry[][], sending: (player: Guest, order: Ordered) => Sending): Promise<number> {
    const lanes = await this.load(logs, sending);
    const before = await this.server.child.call('cpuMilliseconds');
    const rate = await rateOf(lanes, (send) => send());
    this.cpuSamples.push(((await this.server.child.call('cpuMilliseconds')) - before) / lanes.flat().length);
    return rate;
  }

  /** Also prints the server's CPU time in the rounds since the last comparison, which other work disturbs least. */
  comparison(way: string, { ours, baseline }: Record<'ours' | 'baseline', number>): Comparison {
    const name = `${way}, ${this.ruleset.name}`;
    console.error(`${name}: ${median(this.cpuSamples.slice(1)).toFixed(2)} ms of the server's CPU for each.`);
    this.cpuSamples = [];
    return { name, unit: 'a second', ours, baseline, ratio: ours / baseline, target: ['at least', 0.45] };
  }
}
