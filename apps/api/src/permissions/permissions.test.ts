import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { RATES, type Rates } from '../common/limits';
import { serverForSuite } from '../testing/test-server';
import { allOperations, type Operation } from './testing/operations';
import { EVERYONE, type Row, type Rows, type World } from './testing/table';
import { newWorld } from './testing/world';

jest.setTimeout(120_000);

const ample = { points: 1_000_000, duration: 1 };
const server = serverForSuite({
  rates: Object.fromEntries(Object.keys(RATES).map((name) => [name, ample])) as Rates,
});
const operations = allOperations();
const rowsFile = (folder: string) => join(__dirname, '..', folder, 'testing', 'permissions.ts');
const folders = readdirSync(join(__dirname, '..')).filter((folder) => existsSync(rowsFile(folder)));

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

/** The refused go first, so that what they ask for is still there. */
async function surprisesIn({ allowed, request = {}, when }: Row, operation: Operation): Promise<string[]> {
  const surprises: string[] = [];
  for (const role of [...EVERYONE.filter((each) => !allowed.includes(each)), ...allowed]) {
    const actor = world.actors[role];
    const attempt = typeof request === 'function' ? await request(actor, role) : request;
    const verdict = await operation.send(attempt.client ?? actor, attempt);
    const expected = allowed.includes(role) ? 'allowed' : 'refused';
    const name = when ? `${operation.name} (${when})` : operation.name;
    if (verdict !== expected) surprises.push(`${name}: ${role} should be ${expected}, but: ${verdict}`);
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
