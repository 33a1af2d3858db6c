import { commandWith, duelling } from './testing/run';

const sandtable = commandWith([duelling]);

test.each(['serve', 'backup', 'restore', 'scenarios', 'simulate', 'verify', 'report', 'odds', 'pair'])(
  '%s has --help',
  async (name) => {
    expect(await sandtable(name, '--help')).toEqual({
      code: 0,
      out: expect.stringContaining(`Usage: sandtable ${name}`),
      err: '',
    });
  },
);

test.each([
  ['simulat', 'Did you mean simulate?'],
  ['verify', "missing required argument 'file'"],
  ['serve --port 70000', 'a whole number from 0 to 65535'],
  ['serve --host=', 'may not be empty'],
  ['simulate dawn --seed 1e3', 'a whole number'],
  ['simulate dawn --games 0', 'a whole number from 1'],
  ['simulate dawn --games 2 --out x', "cannot be used with option '--out"],
  ['simulate dawn --games 2 --bots clever', 'Duel has no bot "clever". Choose patient or random.'],
  ['simulate dawn --games 2 --bots random,random,random', 'one name or two, not 3'],
  ['simulate dusk', 'There is no scenario or file "dusk". The scenarios are dawn.'],
  ['odds chess', "unknown command 'chess'"],
])('`%s` fails with a plain message', async (line, message) => {
  const { code, out, err } = await sandtable(...line.split(' '));
  expect({ code, out, err }).toEqual({ code: 1, out: '', err: expect.stringContaining(message) });
  expect(err).not.toMatch(/^\s+at /m);
});

test('scenarios lists them, as a table or as JSON alone', async () => {
  expect((await sandtable('scenarios')).out).toBe('Scenario  Ruleset  Name\ndawn      duel     Dawn\n');
  const { out } = await sandtable('scenarios', '--json');
  expect(JSON.parse(out)).toEqual([{ id: 'dawn', ruleset: 'duel', name: 'Dawn' }]);
});
