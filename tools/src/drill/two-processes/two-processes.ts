import { Postgres } from '../harness/postgres';
import type { Drill } from '../harness/running';
import { Server } from '../harness/server';
import { until } from '../harness/waiting';

export const twoProcesses: Drill = {
  limitSeconds: { short: 180, full: 900 },
  async run({ ground, tally }) {
    const postgres = await Postgres.start(ground);
    const start = (): Promise<Server> => Server.start(ground, { databaseUrl: postgres.url });
    for (const server of await Promise.all([start(), start()])) {
      await postgres.kill();
      await postgres.restart();
      await until('the server to recover', async () => (await fetch(`${server.url}/api/health`)).ok);
      tally.count('recoveries');
    }
    tally.expectSome('recoveries');
  },
};
