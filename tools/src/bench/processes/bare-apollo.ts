import { ApolloServer } from '@apollo/server';
import fastifyApollo from '@as-integrations/fastify';
import type { Entry } from '@sandtable/battle';
import { fastify } from 'fastify';
import { offer } from '../child';
import { PlainTable } from '../plain-table';

const table = await PlainTable.create(process.env['DATABASE_URL']);
let logs: Entry[][] = [];

async function insert(
  _: unknown,
  { battle, log, index }: { battle: string; log: number; index: number },
): Promise<boolean> {
  await table.insert(battle, logs[log]?.[index] as Entry);
  return true;
}

const apollo = new ApolloServer({
  typeDefs:
    'type Query { unused: Int } type Mutation { insert(battle: ID!, log: Int!, index: Int!): Boolean! }',
  resolvers: { Mutation: { insert } },
});
await apollo.start();
const url = await fastify().register(fastifyApollo(apollo)).listen({ host: '127.0.0.1', port: 0 });

const methods = {
  url: (): string => url,
  /** Sandtable's clients do not send whole entries, so neither do this server's. */
  hold: (given: Entry[][]): void => void (logs = given),
};
offer(methods);

export type BareApollo = typeof methods;
