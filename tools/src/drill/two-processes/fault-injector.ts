import { until, type ServerProcess } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { System } from '../clients/system';
import { PATIENCE_SECONDS } from '../clients/played-battle';
import type { Call, RetryingClient } from '../clients/retrying-client';

const ORDERS_BETWEEN_FAULTS = { short: 15, full: 40 };
const HOLD_MS = 250;
/** A frozen database is known only by its silence, which takes a few seconds. */
const REFUSED_WITHIN_MS = { 'known to be away': 3000, 'just frozen': 8000 };

/** The last needs no credential, so it is a resolver that meets the outage. */
const PROBES: (Call & { isAnonymous?: true })[] = [
  { path: '/api/v1/battles' },
  { path: '/graphql', body: { query: '{ clubs { edges { cursor } } }' } },
  { path: '/graphql', body: { query: '{ clubs { edges { cursor } } }' }, isAnonymous: true },
];

/** The faults, one after another, each while orders are flowing. */
export class FaultInjector {
  private listeners = 0;

  constructor(
    private readonly system: System,
    private readonly guest: RetryingClient,
    private readonly stranger: RetryingClient,
  ) {}

  async run(kills: number, freezeEvery: number): Promise<void> {
    await this.traffic();
    this.listeners = await this.listenersSince(new Date(0));
    this.system.tally.check(this.listeners >= 2, 'The servers were not listening to Postgres at the start.');
    for (let round = 0; 3 * round < kills; round++) {
      await this.killServers(round % 2 ? this.system.servers.toReversed() : this.system.servers);
      if (3 * round + 2 < kills) await this.killPostgres();
      if (round % freezeEvery === 0) await this.freezePostgres();
    }
    await this.traffic();
  }

  /** The second is killed after it has carried the load alone, and often before the first is back. */
  private async killServers(servers: ServerProcess[]): Promise<void> {
    const restarts: Promise<void>[] = [];
    for (const server of servers) {
      await this.traffic();
      this.system.tally.check(server.child.isRunning, `A server ended by itself.\n${server.child.output}`);
      await (restarts.length === 0 ? this.inMidWrite(() => server.kill()) : server.kill());
      this.system.tally.count('kills of a server');
      restarts.push(server.restart());
    }
    await Promise.all(restarts);
  }

  private async killPostgres(): Promise<void> {
    const { postgres, tally } = this.system;
    await this.traffic();
    const start = new Date();
    await postgres.kill();
    tally.count('kills of Postgres');
    await this.expectRefusals('known to be away');
    await postgres.restart();
    await this.recovery(start);
  }

  private async freezePostgres(): Promise<void> {
    const { postgres, tally } = this.system;
    await this.traffic();
    const start = new Date();
    await this.inMidWrite(async () => {
      postgres.freeze();
      tally.count('freezes of Postgres');
      await this.expectRefusals('just frozen');
      await this.expectRefusals('known to be away');
      postgres.thaw();
    });
    await this.recovery(start);
  }

  /** Holds appends inside Postgres during a fault. They then commit with nobody to hear of it, which chance seldom gives. */
  private async inMidWrite(fault: () => Promise<void>): Promise<void> {
    const holder = new pg.Client(this.system.postgres.url).on('error', () => undefined);
    await holder.connect();
    await holder.query('BEGIN; LOCK TABLE entry IN SHARE MODE');
    await sleep(HOLD_MS);
    await fault();
    await holder.end();
  }

  private async expectRefusals(database: keyof typeof REFUSED_WITHIN_MS): Promise<void> {
    const { servers, tally } = this.system;
    const probe = async (server: ServerProcess, call: (typeof PROBES)[number]): Promise<void> => {
      const { status, headers, sentAt } = await (call.isAnonymous ? this.stranger : this.guest).once(
        server,
        call,
      );
      const retryAfter = headers.get('retry-after');
      const took = Date.now() - sentAt;
      tally.count('requests refused with 503', Number(status === 503));
      tally.peak(`slowest 503 in ms, database ${database}`, took);
      tally.check(
        status === 503 && retryAfter && took <= REFUSED_WITHIN_MS[database],
        `With the database ${database}, ${call.path} gave ${status} after ${took} ms, Retry-After ${retryAfter}.`,
      );
    };
    await Promise.all(servers.flatMap((server) => PROBES.map((call) => probe(server, call))));
  }

  private async recovery(outage: Date): Promise<void> {
    const { servers, tally } = this.system;
    const start = Date.now();
    for (const server of servers) {
      await until(
        async () => (await this.guest.once(server, PROBES[0] as Call)).status === 200,
        'a server to recover',
      );
    }
    await until(async () => (await this.listenersSince(outage)) >= this.listeners, 'LISTEN to be sent again');
    tally.count('recoveries, LISTEN included');
    tally.peak('slowest recovery in ms', Date.now() - start);
  }

  private async listenersSince(time: Date): Promise<number> {
    const sql = `SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN %' AND backend_start > $1`;
    return (await this.system.postgres.query(sql, [time])).length;
  }

  private async traffic(): Promise<void> {
    const { random, short, tally } = this.system;
    const orders = (): number => tally.counts['orders acknowledged'] ?? 0;
    const enough = orders() + ORDERS_BETWEEN_FAULTS[short ? 'short' : 'full'];
    await until(() => orders() >= enough, 'orders to be acknowledged', PATIENCE_SECONDS);
    await sleep(random.below(200));
  }
}
