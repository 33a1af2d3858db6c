import { RATES, type Rates } from '@sandtable/server-platform/testing';
import { readFileSync } from 'node:fs';
import { Postgres } from '../harness/postgres';
import type { Drill, DrillRun } from '../harness/running';
import { cappedServer, newErrorsOf, type CappedServer } from '../user/capped-server';
import { isChosen } from '../user/choice';
import { User } from '../user/user';
import { faultIn, outcomeOf } from '../user/verdict';
import { RawClient } from '../user/raw-client';
import { LARGE_BOMBS, QUICK_BOMBS } from './bombs';
import { QUICK_MS, tryLimit, type Probes } from './probe';
import { mismatches, SIZE_PROBES } from './probes';
import { RATE_PROBES } from './request-probes';
import { statedLimits, type Stated } from './stated';

/** The real counts, with periods that cannot run out in the middle of a probe. */
const LASTING_RATES = Object.fromEntries(
  Object.entries(RATES).map(([name, { points }]) => [name, { points, duration: 3600 }]),
) as Rates;

class LimitChecker {
  constructor(
    private readonly drill: DrillRun,
    private readonly postgres: Postgres,
    private readonly target: CappedServer,
  ) {}

  async probe(probes: Probes, stated: Stated[]): Promise<void> {
    const { short, tally } = this.drill;
    const query = <Row extends object>(sql: string): Promise<Row[]> =>
      this.postgres.query(sql, [], this.target.databaseUrl);
    for (const [what, probe] of Object.entries(probes)) {
      const row = stated.find((each) => each.what === what);
      if (!row || (short && probe.slow)) continue;
      await this.asNewUser(what, async (user) =>
        tryLimit(
          user.rawClient,
          row,
          probe.says,
          await probe.prepare({ user, limit: row.limit, query }),
          tally,
          this.quickMs,
        ),
      );
    }
  }

  async bomb(): Promise<void> {
    const { short, tally } = this.drill;
    for (const [what, bomb] of Object.entries({ ...QUICK_BOMBS, ...(short ? {} : LARGE_BOMBS) })) {
      await this.asNewUser(what, async (user) => {
        const reply = await user.rawClient.send(await bomb(user));
        const fault = faultIn(reply) ?? (outcomeOf(reply) === 'accepted' ? 'it was accepted' : undefined);
        if (fault) return tally.fault(`${what}: ${fault}`);
        tally.check(reply.ms < this.quickMs, `${what}: the refusal took ${Math.round(reply.ms)} ms.`);
        tally.peak('slowest refusal in ms', reply.ms);
        tally.count('bombs refused');
      });
    }
  }

  /** The short drill shares the machine with the other tests, so it judges no times. */
  private get quickMs(): number {
    return this.drill.short ? Infinity : QUICK_MS;
  }

  /** A server that has died or is stuck is replaced, so that one fault does not hide the next. */
  private async asNewUser(what: string, work: (user: User) => Promise<void>): Promise<void> {
    if (!isChosen(what)) return;
    const { sandbox, tally } = this.drill;
    const { server } = this.target;
    sandbox.signal.throwIfAborted();
    const [rawClient, check] = [new RawClient(server.url), new RawClient(server.url, QUICK_MS)];
    await User.account(rawClient)
      .then(work)
      .catch((error: Error) => tally.fault(`${what}: ${error.message}`));
    const { status } = await check.send({ method: 'GET', path: '/api/health' });
    for (const each of [rawClient, check]) each.close();
    for (const line of newErrorsOf(server)) tally.fault(`${what}: the server logged ${line}`);
    if (status === 200) return tally.peak('most resident megabytes', server.child.residentMegabytes());
    tally.fault(`${what}: afterwards the server ${server.child.isRunning ? 'did not answer' : 'was dead'}.`);
    await server.kill();
    await server.restart();
  }
}

export const limits: Drill = {
  limitSeconds: { short: 240, full: 1200 },
  async run(drill) {
    const { short, sandbox, tally } = drill;
    const stated = statedLimits(readFileSync('docs/host/limits.md', 'utf8'));
    for (const mismatch of mismatches(stated)) tally.fault(mismatch);
    const postgres = await Postgres.start(sandbox);

    const checker = new LimitChecker(drill, postgres, await cappedServer(sandbox, postgres));
    await checker.probe(SIZE_PROBES, stated);
    await checker.bomb();
    if (!short)
      await new LimitChecker(drill, postgres, await cappedServer(sandbox, postgres, LASTING_RATES)).probe(
        RATE_PROBES,
        stated,
      );
    if (!process.env['DRILL_ONLY']) tally.expectSome('limits tried from both sides', 'bombs refused');
  },
};
