import { keyedStream, LocalBattle, standardSetup, timelineOf, viewOf, type Viewer } from '@sandtable/battle';
import { withoutHashes } from '@sandtable/battle/testing';
import fc from 'fast-check';
import { armourBattles, type ArmourBattles } from '../ruleset';
import { orderSchema, type Order } from '../schemas/orders';
import { at, box, hedgeAt, scenarioFor, tank } from '../testing/skirmish';

type World = LocalBattle<ArmourBattles>;

const secrets = fc.record({
  lurkers: fc.uniqueArray(
    fc.record({ row: fc.integer({ min: 0, max: 10 }), type: fc.constantFrom('tiger-i', 'puma', 'stug-iii') }),
    { minLength: 1, maxLength: 3, selector: ({ row }) => row },
  ),
  standing: fc.constantFrom<object>(
    { mode: 'never' },
    { mode: 'within', within: 700 },
    { mode: 'killZone', zone: [at(66, 0), at(72, 0), at(72, 60)] },
  ),
});
type Secrets = typeof secrets extends fc.Arbitrary<infer Value> ? Value : never;

function worldWith({ lurkers, standing }: Secrets, seed: number): World {
  const hidden = lurkers.map(({ row, type }, index) =>
    tank(`lurker-${index}`, type, [76.5, 5 + 5 * row], { hidden: true }),
  );
  const scenario = scenarioFor({
    blue: [20, 24, 28].map((y, index) => tank(`tank-${index}`, 'm4-76', [28, y])),
    red: [...hidden, tank('picket', 'panzer-iv', [72, 22]), tank('sentry', 'puma', [72, 27])],
    terrain: [hedgeAt(75), box('woods', 45, 30, 8, 8)],
    batteries: { blue: ['guns'] },
    scenario: { objectives: [{ id: 'hedge', name: 'The hedge', x: 74, y: 30, worth: 2, holder: 'red' }] },
  });
  // The briefing is public, and Army Morale would otherwise follow from the number of units.
  Object.assign(scenario.sides.red, { morale: 9, staffOrders: 2 });
  scenario.sides.blue.staffOrders = 5;
  const world = new LocalBattle(armourBattles, standardSetup(armourBattles, scenario), `secret ${seed}`);
  world.give(
    'red',
    orderSchema.parse({ type: 'SetStandingOrder', units: hidden.map(({ id }) => id), ...standing }),
  );
  return world;
}

const PROBES = [
  { type: 'Fire', unit: 'tank-0', target: 'lurker-2' },
  { type: 'Fire', unit: 'tank-0', target: 'picket' },
  { type: 'Activate', leader: 'lurker-1' },
  { type: 'Rally', leader: 'tank-1' },
  { type: 'Move', unit: 'tank-0', path: [at(76.5, 25)] },
  { type: 'SetStandingOrder', units: ['lurker-2'], mode: 'never' },
].map((order) => orderSchema.parse(order));

function seenBy(world: World, viewer: Viewer) {
  const view = viewOf(armourBattles, world.battle, viewer);
  const state = world.battle.position.game;
  const refusalOf = (order: Order) => {
    const dice = {
      roll: () => {
        throw new Error('accepted');
      },
    };
    try {
      const result = armourBattles.decide(state, 'blue', order, {
        dice,
        battlefield: armourBattles.battlefield(state, dice.roll),
      });
      return Array.isArray(result) ? 'accepted' : result;
    } catch (error) {
      return (error as Error).message;
    }
  };
  return withoutHashes([
    view,
    PROBES.map((order) => armourBattles.odds(view.game, order)),
    viewer === 'blue' && PROBES.map(refusalOf),
  ]);
}

/** Gives both worlds the same orders until a secret comes out, and says how many that was. */
function playInStep(worlds: [World, World], seed: number): number {
  const random = keyedStream(String(seed), 'orders');
  let length = worlds[0].entries.length;
  while (worlds[0].battle.phase === 'playing' && length < 70) {
    const side = worlds[0].battle.waitingFor[0]!;
    const { game, prompts } = viewOf(armourBattles, worlds[0].battle, side);
    const choices = armourBattles.candidates(game, prompts.find(({ required }) => required) as any);
    const order = random.pick(choices.filter((each) => !JSON.stringify(each).includes('lurker')));
    const results = worlds.map((world) => world.give(side, order));
    if (side === 'blue') expect(results.map(({ status }) => status)).toEqual(['accepted', 'accepted']);
    const isOut = results.some(
      (result) =>
        result.status !== 'accepted' || result.entries[0]!.events.some(({ type }) => type === 'UnitRevealed'),
    );
    if (isOut) break;
    length = worlds[0].entries.length;
    for (const viewer of ['blue', 'spectator'] as const)
      expect(seenBy(worlds[1], viewer)).toBe(seenBy(worlds[0], viewer));
  }
  for (const viewer of ['blue', 'spectator'] as const) {
    const [one, other] = worlds.map(({ entries }) =>
      withoutHashes(timelineOf(armourBattles, entries.slice(0, length), viewer)),
    );
    expect(other).toBe(one);
    expect(one).not.toMatch(/lurker/i);
  }
  return length;
}

test('the number, kind, place and standing orders of hidden units change nothing that the enemy or a spectator gets', () => {
  let entries = 0;
  fc.assert(
    fc.property(secrets, secrets, fc.nat(), (one, other, seed) => {
      entries += playInStep([worldWith(one, seed), worldWith(other, seed)], seed);
    }),
    { seed: 1944, numRuns: 12, endOnFailure: true },
  );
  expect(entries).toBeGreaterThan(12 * 30);
});

test('their own side and the umpire do see them', () => {
  const { battle } = worldWith({ lurkers: [{ row: 1, type: 'puma' }], standing: { mode: 'never' } }, 1);
  for (const viewer of ['red', 'umpire'] as const) {
    expect(viewOf(armourBattles, battle, viewer).game.units).toContainEqual(
      expect.objectContaining({
        id: 'lurker-0',
        hidden: true,
        standingOrder: { mode: 'never', within: null },
      }),
    );
  }
});

test("a deployment, a visible unit's standing order and the bonus policy are secret too", () => {
  const worlds = [0, 1].map(() =>
    worldWith({ lurkers: [{ row: 1, type: 'puma' }], standing: { mode: 'never' } }, 1),
  );
  worlds.forEach((world, index) => {
    const orders = [
      ['blue', { type: 'SetStandingOrder', units: ['tank-0'], mode: index ? 'never' : 'ask' }],
      ['blue', { type: 'SetBonusPolicy', policy: index ? 'everything' : 'never' }],
      ['blue', { type: 'Deploy', units: [{ unit: 'tank-0', pose: { ...at(5, 5 + index), facing: 0 } }] }],
    ] as const;
    for (const [side, order] of orders)
      expect(world.give(side, orderSchema.parse(order)).status).toBe('accepted');
  });
  const [one, other] = worlds.map(({ battle, entries }) =>
    withoutHashes([viewOf(armourBattles, battle, 'red'), timelineOf(armourBattles, entries, 'red')]),
  );
  expect(other).toBe(one);
});
