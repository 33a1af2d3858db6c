import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { graphqlBreaks } from './graphql-breaks.mjs';
import { capture, readJson, root } from './processes.mjs';
import { restBreaks } from './rest-breaks.mjs';

const SDL = `
  type Query { battle(id: ID!, first: Int = 50, plan: Plan): Outcome }
  union Outcome = Battle | NotFound
  type Battle { name: String!, side: Side }
  type NotFound { message: String }
  type Forbidden { message: String }
  enum Side { blue red }
  input Plan { bot: String, pace: Int }
`;

for (const [from, to, expected] of [
  ['name: String!, ', '', 'Battle.name was removed'],
  ['name: String!', 'name: String', 'Battle.name changed type'],
  ['id: ID!', 'id: ID!, key: String!', 'A required arg key'],
  ['= 50', '= 20', 'changed defaultValue'],
  ['blue red', 'blue', 'red was removed'],
  [' | NotFound', '', 'NotFound was removed from union'],
  ['pace: Int', 'pace: Int!', 'Plan.pace changed type'],
  ['input Plan', 'input Plan @oneOf', 'only one of its fields'],
  ['side: Side', 'side: Side, turn: Int!'],
  ['side: Side', '"Who leads." side: Side @deprecated'],
  ['id: ID!', 'id: ID, key: String'],
  ['blue red', 'blue red green'],
  ['| NotFound', '| NotFound | Forbidden'],
]) {
  test(`GraphQL: "${from}" to "${to}" ${expected ? 'breaks' : 'is harmless'}`, () => {
    assert.ok(SDL.includes(from));
    expectOnly(graphqlBreaks(SDL, SDL.replace(from, to)), expected);
  });
}

function expectOnly(breaks, expected) {
  if (expected) assert.ok(breaks.join('\n').includes(expected), `Got: ${breaks}`);
  else assert.deepEqual(breaks, []);
}

const OPENAPI = readJson(join(root, 'schemas', 'released', 'openapi.json'));
const BATTLES = '/api/v1/battles';
const text = { type: 'string' };
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });

/** Each changes a copy of the real document: `get` and `post` are those of /battles, and the rest are components. */
const REST_CHANGES = [
  [({ paths }) => delete paths[BATTLES].post, `POST ${BATTLES} was removed`],
  [({ post }) => (post.operationId = 'newBattle'), 'no longer called createBattle'],
  [({ post }) => (post.responses = { 200: post.responses[201] }), 'no longer answers 201'],
  [({ post }) => (post.requestBody.content = { 'text/yaml': {} }), 'body can no longer be application/json'],
  [({ get, post }) => (get.requestBody = post.requestBody), 'now needs a body'],
  [({ get }) => (get.parameters = []), 'query.first was removed'],
  [
    ({ get }) => get.parameters.push({ name: 'club', in: 'query', required: true, schema: text }),
    'query.club is now required',
  ],
  [({ ServerInfo }) => delete ServerInfo.properties.url, 'ServerInfo.url was removed'],
  [({ ServerInfo }) => (ServerInfo.required = []), 'ServerInfo.url may now be missing'],
  [({ ServerInfo }) => (ServerInfo.properties.url = orNull(text)), 'ServerInfo.url may now be null'],
  [({ ServerInfo }) => (ServerInfo.properties.now = text), 'ServerInfo.now may now be string'],
  [
    ({ TimelineEntry }) => (TimelineEntry.properties.seq.type = 'number'),
    'TimelineEntry.seq may now be number',
  ],
  [
    ({ TimelineEntry }) => (TimelineEntry.properties.events.items = text),
    'TimelineEntry.events[] may now be string',
  ],
  [({ BattlePhase }) => (BattlePhase.enum[0] = 'waiting'), 'BattlePhase can no longer be "seating"'],
  [({ Event }) => Event.anyOf.pop(), 'can no longer be Phoenix'],
  [({ OrderInput }) => OrderInput.anyOf.pop(), 'can no longer be Phoenix'],
  [({ ConcedeInput }) => (ConcedeInput.properties.type.const = 'Resign'), 'can no longer be "Concede"'],
  [({ SeatPlanInput }) => SeatPlanInput.required.push('bot'), 'SeatPlanInput.bot is now required'],
  [({ SeatPlanInput }) => delete SeatPlanInput.properties.bot, 'SeatPlanInput.bot was removed'],
  [({ SeatPlanInput }) => (SeatPlanInput.properties.bot.maxLength = 10), 'bot has a new maxLength, 10'],
  [({ SeatPlanInput }) => (SeatPlanInput.properties.bot.pattern = '^a'), 'bot has a new pattern'],
  [
    ({ SeatPlanInput }) => (SeatPlanInput.properties.bot.enum = ['random']),
    'bot now takes only listed values',
  ],
  [({ paths, get }) => (paths['/api/v1/wars'] = { get })],
  [
    ({ paths }) =>
      (paths['/api/v1/clubs/{club}'] = paths['/api/v1/clubs/{id}']) && delete paths['/api/v1/clubs/{id}'],
  ],
  [({ get }) => get.parameters.push({ name: 'club', in: 'query', required: false, schema: text })],
  [({ post }) => delete post.responses[404]],
  [({ ServerInfo }) => (ServerInfo.properties.name = text) && ServerInfo.required.push('name')],
  [({ ServerInfo }) => (ServerInfo.properties.now = { type: 'integer', description: 'The time.' })],
  [({ SeatHolder }) => (SeatHolder.properties.name = text)],
  [({ BattlePhase }) => BattlePhase.enum.push('paused')],
  [({ Event }) => Event.anyOf.unshift({ type: 'object', properties: { type: { const: 'Rained' } } })],
  [({ SeatPlanInput }) => (SeatPlanInput.properties.name = text) && (SeatPlanInput.required = [])],
  [({ SeatPlanInput }) => (SeatPlanInput.properties.bot = orNull({ ...text, maxLength: 1000 }))],
];

for (const [change, expected] of REST_CHANGES) {
  test(`REST: ${
    expected ??
    `harmless: ${String(change)
      .replace(/^.*?=>\s*/s, '')
      .replace(/\s+/g, ' ')}`
  }`, () => {
    const changed = JSON.parse(JSON.stringify(OPENAPI));
    change({ paths: changed.paths, ...changed.paths[BATTLES], ...changed.components.schemas });
    expectOnly(restBreaks(OPENAPI, changed), expected);
  });
}

test('REST: a component that is only renamed is harmless', () => {
  const renamed = JSON.stringify(OPENAPI).replace(
    /(?<=schemas\/|[{,]")(ServerInfo|ConcedeInput)(?=")/g,
    'New$1',
  );
  assert.ok(renamed.includes('NewConcedeInput'));
  expectOnly(restBreaks(OPENAPI, JSON.parse(renamed)));
});

test('the command fails on a break, and releases one only when forced', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-schemas-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const run = (...flags) => capture([process.execPath, 'tools/compatibility.mjs', ...flags, folder]);
  writeFileSync(join(folder, 'schema.graphql'), SDL);
  writeFileSync(join(folder, 'openapi.json'), '{ "paths": {} }');
  assert.equal((await run('--release', '--force')).code, 0);

  writeFileSync(join(folder, 'schema.graphql'), SDL.replace('blue red', 'blue'));
  for (const { code, output } of [await run(), await run('--release')]) {
    assert.equal(code, 1);
    assert.match(output, /schema.graphql: red was removed/);
  }
  assert.equal(readFileSync(join(folder, 'released', 'schema.graphql'), 'utf8'), SDL);
});
