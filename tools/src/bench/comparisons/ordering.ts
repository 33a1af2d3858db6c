import type { Ruleset } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { post } from '../graphql-client';
import { battlesOf, ordersIn, RULESETS } from '../material/recordings';
import type { BareApollo } from '../processes/bare-apollo';
import { orderRequest, Server } from '../server';

const ORDERS = 60;
const INSERT =
  'mutation ($battle: ID!, $log: Int!, $index: Int!) { insert(battle: $battle, log: $log, index: $index) }';

async function compare(ruleset: Ruleset): Promise<Comparison> {
  const battles = battlesOf(ruleset, 64);
  const logs = battles.map((battle) => ordersIn(battle).slice(0, ORDERS));
  const server = await Server.start();
  const players = await Promise.all(battles.map(() => server.guest()));
  const bare = startChild<BareApollo>('bare-apollo', server.storage.url);
  const bareUrl = await bare.call('url');
  await bare.call('hold', logs);

  const { ours, baseline } = await interleaved(3, {
    async ours() {
      const requests = await Promise.all(
        battles.map(async (battle, lane) => {
          const { id } = await server.storage.plant(battle, players[lane]);
          return (logs[lane] ?? []).map((entry) => orderRequest(ruleset, id, entry));
        }),
      );
      return rateOf(requests, (request, lane) => server.give(request, players[lane]?.token as string));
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
