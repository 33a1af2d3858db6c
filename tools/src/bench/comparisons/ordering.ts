import { Client, freshDatabase } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { interleaved, rateOf, type Comparison } from '../comparison';
import { Tables } from '../ordering/tables';
import { asTheDashboard, throughRest, type Way } from '../ordering/ways';
import type { BareAnswers, Held } from '../processes/bare-answers';
import type { BareApollo } from '../processes/bare-apollo';
import { RULESETS } from '../samples/recordings';
import { giveOrder, orderRequest } from '../server';

const ORDERS = 60;
/** Fewer, since each answer holds the whole state. */
const ORDERS_WITH_STATE = 13;
const INSERT =
  'mutation ($battle: ID!, $log: Int!, $index: Int!) { insert(battle: $battle, log: $log, index: $index) }';

async function forItsNumber(tables: Tables): Promise<Comparison> {
  const logs = tables.logsOf(ORDERS);
  const bare = startChild<BareApollo>('bare-apollo', tables.server.storage.url);
  const bareClient = new Client({ url: await bare.call('url') });
  await bare.call('hold', logs);

  const rates = await interleaved(7, {
    ours: () =>
      tables.rate(logs, (player, { id, entry }) => {
        const request = orderRequest(tables.ruleset, id, entry);
        return () => giveOrder(player, request);
      }),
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
  await bare.stop();
  return tables.comparison('An order through GraphQL', rates);
}

/** The baseline gets the same request, makes the INSERT, and sends the answer that Sandtable gave before. */
async function withItsState(tables: Tables, way: Way): Promise<Comparison> {
  const logs = tables.logsOf(ORDERS_WITH_STATE);
  const held: Record<string, Held> = {};
  const recorded = await tables.load(logs, (player, order) => ({ player, ...order, key: randomUUID() }));
  await rateOf(recorded, async ({ player, key, ...order }) => {
    held[key] = { entry: order.entry, answer: await way.answerTo(player, order) };
  });
  const { url } = await freshDatabase(process.env['BENCH_DATABASE_URL']);
  const bare = startChild<BareAnswers>('bare-answers', url);
  const bareClient = new Client({ url: await bare.call('url') });
  await bare.call('hold', held);

  const rates = await interleaved(3, {
    ours: () => tables.rate(logs, way.sending),
    baseline() {
      const lanes = recorded.map((orders) => {
        const id = randomUUID();
        return orders.map(({ entry, key }) => way.sending(bareClient, { id, entry, idempotencyKey: key }));
      });
      return rateOf(lanes, (send) => send());
    },
  });
  await bare.stop();
  return tables.comparison(way.name, rates);
}

export async function ordering(): Promise<Comparison[]> {
  const comparisons = [];
  for (const ruleset of RULESETS) {
    const tables = await Tables.open(ruleset);
    comparisons.push(
      await forItsNumber(tables),
      await withItsState(tables, asTheDashboard(ruleset)),
      await withItsState(tables, throughRest),
    );
    await tables.server.stop();
  }
  return comparisons;
}
