import type { Entry, Ruleset } from '@sandtable/battle';
import { Client, newGuest, type Guest } from '@sandtable/test-kit';
import { cpSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { battlesOf, RULESETS, stretchOf } from '../samples/recordings';
import type { Sandtable } from '../processes/sandtable';
import { giveOrder, orderRequest } from '../server';
import { Storage } from '../storage';

const ROUNDS = 5;
const ORDERS = 40;
const BATTLES = { one: 6, many: 32 };
const WITHOUT_SYNCS = `--require ${JSON.stringify(resolve('tools', 'without-syncs.cjs'))}`;

interface Planted {
  id: string;
  token: string;
  /** The first loads the battle, and is not timed. */
  requests: string[];
}

/** The battles of each round, that of warming up included. */
async function plantRounds(storage: Storage, players: Guest[]): Promise<Planted[][]> {
  const ruleset = RULESETS[0] as Ruleset;
  const plantRound = (): Promise<Planted>[] =>
    battlesOf(ruleset, players.length).map(async (battle, lane) => {
      const { guestId, token } = players[lane] as Guest;
      const orders = stretchOf(battle, ORDERS, lane, players.length);
      const { id } = await storage.plant(battle, { guestId, upTo: (orders[0] as Entry).seq - 1 });
      return { id, token, requests: orders.map((entry) => orderRequest(ruleset, id, entry)) };
    });
  const rounds = [];
  while (rounds.length <= ROUNDS) rounds.push(await Promise.all(plantRound()));
  return rounds;
}

/** The embedded database has one user at a time, so the battles are stored before the servers start. */
async function prepare(dataDir: string): Promise<Record<keyof typeof BATTLES, Planted[][]>> {
  const child = startChild<Sandtable>('sandtable', '', { BENCH_DATA_DIR: dataDir });
  const url = await child.call('url');
  const players = await Promise.all(Array.from({ length: BATTLES.many }, () => newGuest({ url })));
  await child.stop();
  const storage = await Storage.embedded(dataDir);
  const one = await plantRounds(storage, players.slice(0, BATTLES.one));
  const many = await plantRounds(storage, players);
  await storage.close();
  return { one, many };
}

/** Gives the rate of the next round, with the battles played at once or one after another. */
function playing(url: string, rounds: Planted[][], isAtOnce: boolean): () => Promise<number> {
  let round = 0;
  return async () => {
    const battles = rounds[round++] as Planted[];
    for (const { requests, token } of battles)
      await giveOrder(new Client({ url }, token), requests[0] as string);
    const lanes = battles.map(({ requests, token }) => requests.slice(1).map((body) => ({ body, token })));
    return rateOf(isAtOnce ? lanes : [lanes.flat()], ({ body, token }) =>
      giveOrder(new Client({ url }, token), body),
    );
  };
}

async function ordersPerCommit(dataDir: string, battles: Planted[]): Promise<number> {
  const storage = await Storage.embedded(dataDir);
  const [{ shared }] = await storage.database.manager.query<[{ shared: number }]>(
    `SELECT count(*)::float8 / count(DISTINCT xmin::text) AS shared FROM entry
     WHERE battle_id = ANY($1) AND request_hash IS NOT NULL`,
    [battles.map(({ id }) => id)],
  );
  await storage.close();
  return shared;
}

export async function durability(): Promise<Comparison[]> {
  // The bundle's folder is gone at exit.
  const [synced, unsynced] = ['synced', 'unsynced'].map((name) =>
    join(dirname(process.argv[1] as string), name),
  ) as [string, string];
  const { one, many } = await prepare(synced);
  cpSync(synced, unsynced, { recursive: true });
  const ours = startChild<Sandtable>('sandtable', '', { BENCH_DATA_DIR: synced });
  const baseline = startChild<Sandtable>('sandtable', '', {
    BENCH_DATA_DIR: unsynced,
    NODE_OPTIONS: WITHOUT_SYNCS,
  });
  const [ourUrl, baselineUrl] = await Promise.all([ours.call('url'), baseline.call('url')]);

  async function compare(clients: string, rounds: Planted[][], target: number): Promise<Comparison> {
    const rates = await interleaved(ROUNDS, {
      ours: playing(ourUrl, rounds, rounds === many),
      baseline: playing(baselineUrl, rounds, rounds === many),
    });
    const name = `Embedded orders from ${clients}, against no syncing`;
    return {
      name,
      unit: 'a second',
      ...rates,
      ratio: rates.ours / rates.baseline,
      target: ['at least', target],
    };
  }
  const costs = [await compare('one client', one, 0.5), await compare(`${BATTLES.many} clients`, many, 0.8)];
  await Promise.all([ours.stop(), baseline.stop()]);

  const shared = await ordersPerCommit(synced, many.flat());
  const name = `Orders that share a commit, from ${BATTLES.many} clients`;
  return [
    ...costs,
    { name, unit: 'orders', ours: shared, baseline: 1, ratio: shared, target: ['at least', 4] },
  ];
}
