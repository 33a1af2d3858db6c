import { apiDocuments } from '@sandtable/api';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { auditServer } from 'graphql-http';

const server = serverForSuite();

test('the GraphQL over HTTP audit has no failed MUST', async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  const musts = results.filter(({ name }) => name.startsWith('MUST'));
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('introspection gives the schema that is published, with its descriptions', async () => {
  const { body } = await server.client().graphql(getIntrospectionQuery({ oneOf: true }));
  const served = printSchema(lexicographicSortSchema(buildClientSchema(body.data)));
  expect(`${served}\n`).toBe(apiDocuments([DUEL]).graphql);
});
