import { keyedStream, LocalBattle, timelineOf, viewOf, type Side } from '@sandtable/battle';
import fc from 'fast-check';
import { phoenixCommand as rules, type Order, type OrderOf } from '..';
import type { Local } from '../testing/random-play';
import { at, box, corners, fire, setupFor, skirmish, team, undeployed } from '../testing/skirmish';

/** Blue makes for an objective in plain sight of a red picket, and of an ambush that it cannot see. */
const setup = setupFor({
  ...{
    turns: 5,
    strategicMove: 10,
    objectives: [{ id: 'well', name: 'the well', at: { x: 20, y: 30 }, points: 3 }],
  },
  terrain: [box('broken', 30, 2, 58, 16), box('woods', 8, 38, 16, 44)],
  blue: [team('a', 18, 56, { cp: 3, weapons: ['m16', 'smoke-grenade'] }), team('b', 28, 56, { cp: 1 })],
  red: [
    team('picket', 10, 12, { cp: 1, rating: 5 }),
    team('ambush', 40, 8, { cp: 1, rating: 6, hidden: true, prepared: true }),
  ],
  forces: { red: { zone: corners(0, 0, 60, 16) } },
});

type Trigger = Omit<OrderOf<'SetStandingOrder'>, 'type' | 'unit'>;
const trigger = fc.oneof<fc.Arbitrary<Trigger>[]>(
  fc.constant({ when: 'never' }),
  fc.record({ when: fc.constant('within'), within: fc.integer({ min: 100, max: 900 }) }),
  fc.constant({ when: 'killZone', killZone: [at(40, 0), at(60, 0), at(60, 20)] }),
);
const secrets = fc.record({
  x: fc.integer({ min: 32, max: 54 }),
  y: fc.integer({ min: 4, max: 13 }),
  picket: trigger,
  ambush: trigger,
  choices: fc.nat(),
});
type Secrets = typeof secrets extends fc.Arbitrary<infer Value> ? Value : never;

const STRIDE = 8;

function give(local: Local, side: Side, order: Order): void {
  expect(local.give(side, order)).toMatchObject({ status: 'accepted' });
}

/** Red banks, passes or creeps about as its secrets say. It returns false once red has had to show its hand. */
function playRed(local: Local, { x, y, choices, ...orders }: Secrets): boolean {
  while (local.battle.waitingFor.includes('red')) {
    const { game } = local.battle.position;
    const prompt = rules.prompts(game).find(({ seat, required }) => seat === 'red' && required)!;
    if (prompt.type === 'DeployPrompt') {
      give(local, 'red', { type: 'SetStandingOrder', unit: 'picket', ...orders.picket });
      give(local, 'red', {
        type: 'Deploy',
        placements: [0, 1, 2].map((index) => ({ figure: `ambush-${index + 1}`, at: at(x + index, y) })),
      });
    } else if (prompt.type === 'ActivationPrompt') {
      const { unit, commandPoints } = prompt.choices[0]!;
      const choice = keyedStream(String(choices), `${unit} ${game.turn}`).below(3);
      const creep: Order = {
        type: 'Act',
        unit,
        actions: [{ figure: 'ambush-1', kind: 'move', path: [at(x - 1, y + game.turn / 5)] }],
      };
      const canCreep = unit === 'ambush' && commandPoints > 0 && choice === 2;
      give(
        local,
        'red',
        prompt.begun
          ? { type: 'EndActivation', unit }
          : canCreep
            ? creep
            : { type: choice ? 'Accumulate' : 'Pass', unit },
      );
    } else if (prompt.type === 'InterruptPrompt') return false;
    else give(local, 'red', rules.candidates(rules.view(game, 'red'), prompt)[0]!);
  }
  // Dice are keyed by entry, so blue's orders must fall on the same entries whatever red did.
  while (local.battle.phase === 'playing' && local.battle.seq % STRIDE !== STRIDE - 1) {
    give(local, 'red', { type: 'SetStandingOrder', unit: 'ambush', ...orders.ambush });
  }
  const events = local.entries.flatMap((entry) => entry.events);
  return (
    local.battle.phase === 'playing' &&
    !events.some(({ type }) => type === 'UnitRevealed' || type === 'InterruptBegan')
  );
}

function blueOrders({ battle }: Local): Order[] {
  const view = rules.view(battle.position.game, 'blue');
  return rules
    .prompts(battle.position.game)
    .filter(({ seat, required }) => seat === 'blue' && required)
    .flatMap((prompt) => rules.candidates(view, prompt));
}

function everythingKnown(local: Local): unknown {
  const { game } = local.battle.position;
  const unit =
    rules.prompts(game).flatMap((prompt) => ('choices' in prompt ? prompt.choices : []))[0]?.unit ?? 'a';
  const candidates = blueOrders(local);
  const probes: Order[] = [
    ...['ambush-1', 'ambush-9'].map((target): Order => ({
      type: 'Act',
      unit,
      actions: [fire(`${unit}-1`, target)],
    })),
    { type: 'Act', unit, actions: [{ figure: `${unit}-1`, kind: 'doubleTime', path: [at(44, 8)] }] },
    ...['ambush', 'picket'].map((enemy): Order => ({ type: 'Pass', unit: enemy })),
  ];
  return {
    views: (['blue', 'spectator'] as const).map((viewer) => ({
      view: { ...viewOf(rules, local.battle, viewer), hash: '' },
      timeline: timelineOf(rules, local.entries, viewer).flatMap(({ events }) => events),
    })),
    refusals: probes.map((order) => local.give('blue', order)),
    candidates,
    odds: [...probes, ...candidates].map((order) => rules.odds(rules.view(game, 'blue'), order)),
  };
}

test('hidden CP, positions and standing orders change nothing that the opponent or a spectator can learn', () => {
  let compared = 0;
  fc.assert(
    fc.property(secrets, secrets, fc.nat(), (one, other, seed) => {
      const worlds = [one, other].map((kept) => ({ kept, local: new LocalBattle(rules, setup, 'secret') }));
      const [first, second] = worlds.map(({ local }) => local) as [Local, Local];
      const random = keyedStream(String(seed), 'blue');
      while (worlds.every(({ local, kept }) => playRed(local, kept))) {
        expect(JSON.stringify(everythingKnown(second))).toBe(JSON.stringify(everythingKnown(first)));
        compared++;
        const order = random.pick(blueOrders(first));
        for (const { local } of worlds) give(local, 'blue', order);
      }
    }),
    { seed: 7, numRuns: 6 },
  );
  expect(compared).toBeGreaterThan(40);
}, 60_000);

test('nothing of a force shows until both sides have deployed', () => {
  const game = undeployed({ blue: [team('a', 10, 50)] }).order({ type: 'Deploy' }, [], 'blue');
  expect(rules.view(game.state, 'red').table!.pieces.map(({ id }) => id)).toEqual(['foe-1']);
  expect(rules.view(game.state, 'spectator')).toMatchObject({
    units: [],
    figures: [],
    table: { pieces: [] },
  });
});

test.each([
  [true, null, 0],
  [false, 2, 2],
])(
  'with hiddenCommandPoints %s, the enemy sees %s CP and %d events of banking',
  (hiddenCommandPoints, points, told) => {
    const { state, events } = skirmish({
      options: { hiddenCommandPoints },
      blue: [team('a', 10, 50, { cp: 1 })],
    }).give('Accumulate', 'a');
    expect(rules.view(state, 'red').units[0]!.commandPoints).toBe(points);
    expect(events.filter((event) => rules.reveal(event, 'red', state))).toHaveLength(told);
  },
);

test.each([
  [false, true],
  [true, false],
])('with hidden units %s, taking back a move is free: %s', (hidden, free) => {
  const local = new LocalBattle(
    rules,
    setupFor({
      terrain: [box('woods', 40, 0, 60, 10)],
      blue: [team('a', 10, 50, { cp: 2 })],
      red: [team('foe', 50, 2, { size: 1, hidden })],
    }),
    'secret',
  );
  for (const side of ['blue', 'red'] as const) give(local, side, { type: 'Deploy' });
  give(local, 'blue', {
    type: 'Act',
    unit: 'a',
    actions: [{ figure: 'a-1', kind: 'move', path: [at(10, 48)] }],
  });
  expect(viewOf(rules, local.battle, 'blue').prompts).toContainEqual(
    expect.objectContaining({ type: 'TakeBackPrompt', free }),
  );
});
