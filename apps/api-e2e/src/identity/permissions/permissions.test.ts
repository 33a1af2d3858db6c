import { Allow } from '@sandtable/server-identity';
import { scopesFor, type Scope } from '@sandtable/server-identity/testing';
import type { Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newProgram } from '../tokens/testing/tokens';
import { allOperations, type Operation } from './testing/operations';
import { EVERYONE, type Role, type Row, type Rows, type World } from './testing/table';
import { newWorld } from './testing/world';

jest.setTimeout(240_000);

const server = serverForSuite({ rates: UNLIMITED_RATES });
const operations = allOperations();
const tests = join(__dirname, '../..');
const rowsFile = (folder: string) => join(tests, folder, 'testing', 'permissions.ts');
const folders = readdirSync(tests, { recursive: true, encoding: 'utf8' }).filter((folder) =>
  existsSync(rowsFile(folder)),
);

let world: World;
const tables = new Map<string, Row[]>();

beforeAll(async () => {
  world = await newWorld(server);
});

async function rowsOf(folder: string): Promise<Row[]> {
  if (!tables.has(folder))
    tables.set(folder, await jest.requireActual<{ rows: Rows }>(rowsFile(folder)).rows(world));
  return tables.get(folder)!;
}

type Sender = [name: string, actor: Client, role: Role, isAllowed: boolean];

/** Where its scopes reach, a club's token can do what the club's organisers can, and another club's cannot. */
function clubTokensFor({ allowed }: Row, { id }: Operation): Sender[] {
  const isInScope = scopesFor(id).some((scope) => scope !== 'play');
  if (!isInScope || !allowed.includes('organiser') || allowed.includes('otherOrganiser')) return [];
  return [
    ["another club's token", world.clubTokens.other, 'otherOrganiser', false],
    ["the club's token", world.clubTokens.own, 'organiser', true],
  ];
}

/** The refused go first, so that what they ask for is still there. */
async function surprisesIn(row: Row, operation: Operation): Promise<string[]> {
  const { allowed, request = {}, when } = row;
  const person = (role: Role): Sender => [role, world.actors[role], role, allowed.includes(role)];
  const refused = EVERYONE.filter((each) => !allowed.includes(each));
  const senders = [...refused.map(person), ...clubTokensFor(row, operation), ...allowed.map(person)];
  const surprises: string[] = [];
  for (const [sender, actor, role, isAllowed] of senders) {
    const attempt = typeof request === 'function' ? await request(actor, role) : request;
    const verdict = await operation.send((sender === role && attempt.client) || actor, attempt);
    const expected = isAllowed ? 'allowed' : 'refused';
    const name = when ? `${operation.name} (${when})` : operation.name;
    if (verdict !== expected) surprises.push(`${name}: ${sender} should be ${expected}, but: ${verdict}`);
  }
  return surprises;
}

test.each(folders)('%s: every role gets the answer that the table gives', async (folder) => {
  const surprises: string[] = [];
  for (const row of await rowsOf(folder)) {
    for (const name of [row.graphql, row.rest].filter(Boolean)) {
      const operation = operations.find((each) => each.name === name);
      surprises.push(
        ...(operation ? await surprisesIn(row, operation) : [`${name}: there is no such operation`]),
      );
    }
  }
  expect(surprises).toEqual([]);
});

test('every operation declares its permission', () => {
  expect(operations.filter(({ isDeclared }) => !isDeclared).map(({ name }) => name)).toEqual([]);
});

test('every operation has a row in the table', async () => {
  const listed = new Set<string | undefined>();
  for (const folder of folders) {
    for (const { graphql, rest } of await rowsOf(folder)) listed.add(graphql).add(rest);
  }
  expect(operations.map(({ name }) => name).filter((name) => !listed.has(name))).toEqual([]);
});

describe('scopes', () => {
  const idsOf = (some: Operation[]) => [...new Set(some.map(({ id }) => id))].sort();

  async function refusedAs(client: Client, codes: string[]): Promise<string[]> {
    const answers = await Promise.all(operations.map(({ knock }) => knock(client)));
    return operations.filter((_each, index) => codes.includes(answers[index]!)).map(({ name }) => name);
  }

  function beyond(scopes: Scope[]): string[] {
    return operations
      .filter(({ id }) => !scopesFor(id).some((scope) => scopes.includes(scope)))
      .map(({ name }) => name);
  }

  test('a field and a route of one name cannot take different scopes', () => {
    const declare = Allow(() => undefined, { scope: 'read' });
    expect(() => declare({}, 'giveOrder', { value: () => undefined })).toThrow('the same scope');
  });

  test('`read` changes nothing', () => {
    const posted = operations.filter(({ id, isChange }) => isChange && scopesFor(id).includes('read'));
    expect(idsOf(posted)).toEqual(['checkScenario', 'odds']);
  });

  test.each<[Scope[]]>([[['read']], [['read', 'play']], [['read', 'organise', 'webhooks']]])(
    'a token with %j is refused exactly the operations beyond that',
    async (scopes) => {
      const program = await newProgram(server, world.club.owner, { scopes });
      expect(await refusedAs(program, ['missing-scope', 'closed-to-tokens'])).toEqual(beyond(scopes));
    },
  );

  test('a page of another origin, with no token, is refused all but reading', async () => {
    const page = Object.assign(server.client(), { headers: { origin: 'http://elsewhere.example' } });
    expect(await refusedAs(page, ['foreign-origin'])).toEqual(beyond(['read']));
  });
});
