import type { Entry, Ruleset } from '@sandtable/battle';
import { Client, newGuest, type Guest } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { battlesOf, RULESETS, stretchOf } from '../samples/recordings';
import type { BareApollo } from '../processes/bare-apollo';
import { giveOrder, Server } from '../server';

const BATTLES = 64;
const ORDERS = 60;
const INSERT =
  'mutation ($battle: ID!, $log: Int!, $index: Int!) { insert(battle: $battle, log: $log, index: $index) }';

async function compare(ruleset: Ruleset): Promise<Comparison> {
  const battles = battlesOf(ruleset, BATTLES);
  const logs = battles.map((battle, lane) => stretchOf(battle, ORDERS, lane, BATTLES));
  const server = await Server.start();
  const players = await Promise.all(battles.map(() => newGuest(server)));
  const bare = startChild<BareApollo>('bare-apollo', server.storage.url);
  const bareClient = new Client({ url: await bare.call('url') });
  await bare.call('hold', logs);

  const { ours, baseline } = await interleaved(7, {
    async ours() {
      const requests = [];
      for (const [lane, battle] of battles.entries()) {
        requests.push(await server.prepare(battle, logs[lane] as Entry[], players[lane] as Guest));
      }
      return rateOf(requests, (request, lane) => giveOrder(players[lane] as Guest, request));
    },
    baseline() {
      const requests = logs.map((entries, log) => {
        const battle = randomUUID();
        return entries
          .map((_, index) => JSON.stringify({ query: INSERT, variables: { battle, log, index } }))
          .slice(1);
      });
      return rateOf(requests, (request) => bareClient.askEncoded(request));
    },
  });
  await Promise.all([bare.stop(), server.stop()]);
  return {
    name: `An order through GraphQL, ${ruleset.name}`,
    unit: 'a second',
    ours,
    baseline,
    ratio: ours / baseline,
    target: ['at least', 0.4],
  };
}

export async function ordering(): Promise<Comparison[]> {
  const comparisons = [];
  for (const ruleset of RULESETS) comparisons.push(await compare(ruleset));
  return comparisons;
}
