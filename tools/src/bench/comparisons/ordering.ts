import type { Entry, Ruleset } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { post } from '../graphql-client';
import { battlesOf, ordersIn, RULESETS, type Recording } from '../material/recordings';
import type { BareApollo } from '../processes/bare-apollo';
import { Server, type Player } from '../server';

const BATTLES = 64;
const ORDERS = 60;
const INSERT =
  'mutation ($battle: ID!, $log: Int!, $index: Int!) { insert(battle: $battle, log: $log, index: $index) }';

/** Each lane plays another stretch of its battle, so that openings, fights and endings all count. */
function stretchOf(battle: Recording, lane: number): Entry[] {
  const orders = ordersIn(battle);
  const start = Math.floor((Math.max(0, orders.length - ORDERS) * lane) / (BATTLES - 1));
  return orders.slice(start, start + ORDERS);
}

async function compare(ruleset: Ruleset): Promise<Comparison> {
  const battles = battlesOf(ruleset, BATTLES);
  const logs = battles.map(stretchOf);
  const server = await Server.start();
  const players = await Promise.all(battles.map(() => server.guest()));
  const bare = startChild<BareApollo>('bare-apollo', server.storage.url);
  const bareUrl = await bare.call('url');
  await bare.call('hold', logs);

  const { ours, baseline } = await interleaved(3, {
    async ours() {
      const requests = [];
      for (const [lane, battle] of battles.entries()) {
        requests.push(await server.prepare(battle, logs[lane] as Entry[], players[lane] as Player));
      }
      return rateOf(requests, (request, lane) => server.give(request, (players[lane] as Player).token));
    },
    baseline() {
      const requests = logs.map((entries, log) => {
        const battle = randomUUID();
        return entries.map((_, index) =>
          JSON.stringify({ query: INSERT, variables: { battle, log, index } }),
        );
      });
      return rateOf(requests, (request) => post(bareUrl, request));
    },
  });
  await Promise.all([bare.stop(), server.stop()]);
  return {
    ...{ name: `An order through GraphQL, ${ruleset.name}`, unit: 'a second', ours, baseline },
    ...{ ratio: ours / baseline, target: ['at least', 0.4] },
  };
}

export async function ordering(): Promise<Comparison[]> {
  const comparisons = [];
  for (const ruleset of RULESETS) comparisons.push(await compare(ruleset));
  return comparisons;
}
