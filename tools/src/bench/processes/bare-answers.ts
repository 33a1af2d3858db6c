import { ApolloServer } from '@apollo/server';
import fastifyApollo from '@as-integrations/fastify';
import type { Entry } from '@sandtable/battle';
import { fastify } from 'fastify';
import { readFileSync } from 'node:fs';
import { offer } from '../child';
import { PlainTable } from '../plain-table';

/** What Sandtable stored for an order, and what it answered. */
export interface Held {
  entry: Entry;
  answer: unknown;
}

interface Input {
  idempotencyKey: string;
}

const table = await PlainTable.create(process.env['DATABASE_URL']);
let held: Record<string, Held> = {};

async function giveOrder(battle: string, { idempotencyKey }: Input): Promise<unknown> {
  const { entry, answer } = held[idempotencyKey] as Held;
  await table.insert(battle, entry);
  return answer;
}

const apollo = new ApolloServer({
  typeDefs: readFileSync('schemas/schema.graphql', 'utf8'),
  resolvers: {
    Mutation: {
      giveOrder: (_: unknown, { battle, input }: { battle: string; input: Input }) =>
        giveOrder(battle, input),
    },
  },
});
await apollo.start();
const url = await fastify()
  .register(fastifyApollo(apollo))
  .post<{ Params: { id: string }; Body: Input }>('/api/v1/battles/:id/orders', ({ params, body }) =>
    giveOrder(params.id, body),
  )
  .listen({ host: '127.0.0.1', port: 0 });

const methods = {
  url: (): string => url,
  /** By the idempotency key that will come with each order. */
  hold: (given: Record<string, Held>): void => void (held = given),
};
offer(methods);

export type BareAnswers = typeof methods;
