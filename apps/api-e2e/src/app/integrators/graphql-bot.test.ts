import { RULESETS } from '@sandtable/api/testing';
import { Sandbox, until, type Child } from '@sandtable/test-kit';
import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { newClub, type Member } from '@sandtable/test-kit/server';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { send } from '../../competitions/challenges/testing/challenges';
import { newProgram } from '../../identity/tokens/testing/tokens';

const EXAMPLE = 'examples/graphql-bot';
const FILES = readdirSync(EXAMPLE, { withFileTypes: true })
  .filter((file) => file.isFile() && !file.name.includes('generated'))
  .map(({ name }) => join(EXAMPLE, name));
const read = (file: string): string => readFileSync(file, 'utf8');

const server = serverForSuite({ rulesets: RULESETS });
const copy = temporaryDirectory();
const sandbox = new Sandbox();
afterAll(() => sandbox.clear());

/** The steps of the example's `npm run build`, with this repository's packages. */
function build(): string {
  for (const file of [...FILES, 'schemas']) cpSync(file, join(copy, file), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  const cwd = join(copy, EXAMPLE);
  for (const script of ['codegen.mjs', resolve('node_modules/typescript-native/bin/tsc')])
    execFileSync(process.execPath, [script], { cwd, stdio: 'inherit' });
  const outfile = join(cwd, 'bot.mjs');
  buildSync({
    entryPoints: [join(cwd, 'main.ts')],
    bundle: true,
    packages: 'external',
    format: 'esm',
    outfile,
  });
  return outfile;
}

test('the bot accepts challenges, and plays both games to a result with no order refused', async () => {
  const bot = build();
  const club = await newClub(server);
  const { owner: challenger, member: challenged } = club;
  for (const scenario of ['meeting-engagement', 'farmhouse']) {
    const { text } = (await challenger.rest(`/scenarios/${scenario}`)).body;
    const short = text.replace(/\b(turnLimit|turns): \d+/, '$1: 2');
    expect(short).not.toBe(text);
    const { id: savedScenario } = (await challenger.rest('/saved-scenarios', { text: short })).body;
    await send(club, challenger, { opponent: challenged.playerId, scenario: undefined, savedScenario });
  }

  async function start(person: Member): Promise<Child> {
    const { token } = await newProgram(server, person, { scopes: ['play'] });
    return sandbox.spawn(process.execPath, [bot, server.url], { env: { SANDTABLE_TOKEN: token } });
  }
  const bots = [await start(challenger), await start(challenged)];
  const closed = async (): Promise<any[]> => (await challenged.rest('/battles?phase=closed')).body.edges;
  // A refusal ends a bot.
  await until(
    async () => bots.some(({ isRunning }) => !isRunning) || (await closed()).length === 2,
    'results',
    240,
  );

  expect(bots.map(({ errors, isRunning }) => [errors, isRunning])).toEqual([
    ['', true],
    ['', true],
  ]);
  for (const { node } of await closed()) {
    expect(node.result.reason).not.toMatch(/conced|time/i);
    const seats = (await server.storedEntries(node.id)).map(({ seat }) => seat);
    for (const side of ['blue', 'red'])
      expect(seats.filter((seat) => seat === side).length).toBeGreaterThan(3);
  }
}, 300_000);

test('the example asks for the versions that it is tested with', () => {
  const [ours, its] = ['.', EXAMPLE]
    .map((folder) => JSON.parse(read(join(folder, 'package.json'))))
    .map(({ dependencies, devDependencies }) => ({ ...dependencies, ...devDependencies }));
  expect(ours).toMatchObject(its);
});

test("the guide's snippets are from the example", () => {
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  const source = squeezed(FILES.map(read).join(''));
  const snippets = [...read('docs/api/integrations.md').matchAll(/```(?:graphql|ts|js)\n(.*?)```/gs)];
  expect(snippets.length).toBeGreaterThan(2);
  expect(snippets.map(([, code]) => code!).filter((code) => !source.includes(squeezed(code)))).toEqual([]);
});
