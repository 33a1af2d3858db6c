import { RULESETS } from '@sandtable/api/testing';
import { openBattle, prepareSetup } from '@sandtable/battle';
import { bytesOfBattle, isAsShipped, LARGE_BYTES, RULE_LIMITS_MS } from '@sandtable/server-battles/testing';
import { captureLog } from '@sandtable/server-platform/testing';
import { BOT, ENDLESS, INVITED, ME, until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

let endlessRuns = 0;
function forEver(): never {
  for (endlessRuns++; ;);
}

/** A game in which aiming never ends, and which knows nothing of any limit. */
const server = serverForSuite({
  rulesets: [
    {
      ...DUEL,
      decide: (state, side, order, world) =>
        order.type === 'Aim' ? forEver() : DUEL.decide(state, side, order, world),
      candidates: forEver,
      bots: [
        { name: 'hasty', choose: () => ({ type: 'Shoot' }) },
        { name: 'aiming', choose: () => ({ type: 'Aim' }) },
        { name: 'pondering', choose: forEver },
      ],
    },
  ],
});
const OWN = {
  scenario: undefined,
  scenarioText: JSON.stringify({ ...DUEL.scenarios[0], name: 'Sample Duel' }),
};

const limits = { ...RULE_LIMITS_MS };
let log: ReturnType<typeof captureLog>;
beforeEach(() => {
  log = captureLog();
  Object.assign(RULE_LIMITS_MS, { quickThread: 50, slowThread: 400 });
});
afterEach(() => {
  log.stop();
  Object.assign(RULE_LIMITS_MS, limits);
});

test('an order that never ends sets its battle aside for good, and it can still be conceded', async () => {
  const { id, blue, red } = await server.battle(OWN);
  expect((await blue.order(id, 'Aim')).body).toMatchObject({ kind: 'Refused', code: 'set-aside' });
  await server.restart();
  endlessRuns = 0;
  expect((await red.get(`/battles/${id}`)).body).toMatchObject({ setAside: true, seq: 3 });
  expect((await blue.state(id)).prompts).toEqual([]);
  expect((await blue.order(id, 'Aim')).body.code).toBe('set-aside');
  expect(endlessRuns).toBe(0);
  await blue.order(id, 'Concede');
  expect((await red.get(`/battles/${id}`)).body).toMatchObject({
    setAside: false,
    result: { winner: 'red' },
  });
});

test.each(['aiming', 'pondering'])(
  'the %s bot is not tried again, and its creator can end the battle',
  async (bot) => {
    const guest = await server.guest();
    const { id } = (await guest.create({ ...OWN, blue: { holder: 'bot', bot }, red: BOT, pace: 0 })).battle;
    await until(async () => (await guest.get(`/battles/${id}`)).body.setAside);
    const due = await server.database.manager.query('SELECT due_at FROM battle WHERE id = $1', [id]);
    expect(due).toEqual([{ due_at: null }]);
    expect((await guest.post(`/battles/${id}/ending`)).body.phase).toBe('closed');
  },
);

test('a creator removes a battle between bots, which ends it', async () => {
  const guest = await server.guest();
  const { id, canRemove } = (await guest.create({ blue: BOT, red: BOT, pace: 0, options: ENDLESS })).battle;
  expect(canRemove).toBe(true);
  await until(async () => (await guest.state(id)).seq > 6);
  expect((await guest.post(`/battles/${id}`, undefined, 'DELETE')).body.phase).toBe('closed');
  expect((await guest.get('/battles')).body.edges).toEqual([]);
});

test('a battle can be ended while its invitation is open, but not once somebody else is in it', async () => {
  const { id, blue } = await server.battle();
  expect((await blue.get(`/battles/${id}`)).body.canRemove).toBe(false);
  expect((await blue.post(`/battles/${id}/ending`)).body.code).toBe('not-alone');
  expect((await blue.post(`/battles/${id}`, undefined, 'DELETE')).body.code).toBe('not-alone');
  const { battle } = await blue.create({ blue: ME, red: INVITED });
  expect((await blue.post(`/battles/${battle.id}/ending`)).body.phase).toBe('closed');
});

test.each(RULESETS)("only $name's own scenarios and tables go unwatched", (ruleset) => {
  for (const { id } of ruleset.scenarios) {
    const { setup } = prepareSetup(RULESETS, { scenario: { id } }) as any;
    const stored = (changes = {}) =>
      JSON.parse(JSON.stringify(openBattle(ruleset, { ...setup, ...changes }, 'secret', 0).battle));
    expect(isAsShipped(ruleset, stored().setup)).toBe(true);
    expect(bytesOfBattle(stored())).toBeLessThan(LARGE_BYTES / 2);
    expect(isAsShipped(ruleset, stored({ scenario: { ...setup.scenario, summary: 'Another' } }).setup)).toBe(
      false,
    );
    expect(isAsShipped(ruleset, stored({ pack: { ...setup.pack, name: 'Another' } }).setup)).toBe(false);
  }
});
