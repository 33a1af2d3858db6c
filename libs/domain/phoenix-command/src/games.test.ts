import {
  LocalBattle,
  replay,
  standardSetup,
  timelineOf,
  typesOf,
  verify,
  type Entry,
  type Side,
} from '@sandtable/battle';
import { recordedBattles, soakGame } from '@sandtable/battle/testing';
import fc from 'fast-check';
import { join } from 'node:path';
import { brokenInvariants, phoenixCommand as rules, type Order, type State } from '.';
import { playAtRandom } from './testing/random-play';
import { at, setupFor, skirmish, team, watchful } from './testing/skirmish';

const scenarios = rules.scenarios.map((scenario) => [scenario.id, scenario] as const);
const recorded = recordedBattles(join(__dirname, '../fixtures'));

test.each(scenarios)(
  'a random game of %s ends soundly, and a snapshot with its tail is its replay',
  (_, scenario) => {
    expect(soakGame(rules, scenario, 1, (state) => brokenInvariants(state as State)).events).toContain(
      'ShotsFired',
    );
  },
);

describe('recorded battles', () => {
  test('there is one of every scenario', () => {
    expect(recorded.map(([name]) => name)).toEqual(
      expect.arrayContaining(scenarios.map(([id]) => `${id}.json`)),
    );
  });

  test.each(recorded)('%s replays to its exact result, and verifies', (_, { entries }) => {
    const { position, result } = replay(rules, entries);
    expect(rules.outcome(position.game)).toEqual({ ...result, over: true });
    expect(verify([rules], entries)).toMatchObject({ ok: true, result });
  });
});

/** Random players never interrupt with a blow. */
function chargeAtAMover() {
  const setup = setupFor({
    blue: [team('a', 10, 30, { cp: 3, name: 'Alpha', figures: [{ name: 'Al', at: { x: 10, y: 30 } }] })],
    red: [
      team('foe', 10, 26, {
        ...watchful,
        prepared: true,
        grade: 'untrained',
        name: 'Zulu',
        figures: [{ name: 'Zed', at: { x: 10, y: 26 } }],
      }),
    ],
  });
  const local = new LocalBattle(rules, setup, 'secret');
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy' });
  local.give('blue', {
    type: 'Act',
    unit: 'a',
    actions: [{ figure: 'a-1', kind: 'move', path: [at(16, 30)] }],
  });
  const blow = { figure: 'foe-1', kind: 'melee', targets: ['a-1'], path: [at(10, 29.15)] };
  local.give('red', { type: 'Interrupt', unit: 'foe', actions: [blow] });
  local.give('blue', { type: 'AnswerMelee' });
  return local.entries;
}

/** Nor do they count their dice. */
function countedVolley() {
  const { scenario, ...setup } = setupFor({
    blue: [
      team('a', 10, 30, {
        cp: 3,
        name: 'Alpha',
        figures: ['Al', 'Bo'].map((name, x) => ({ name, at: { x: 10 + x, y: 30 } })),
      }),
    ],
    red: [team('foe', 10, 26, { name: 'Zulu', figures: [{ name: 'Zed', at: { x: 10, y: 26 } }] })],
  });
  const local = new LocalBattle(
    rules,
    { ...setup, scenario: { ...scenario, map: undefined }, table: 'real', dice: 'typed' },
    'secret',
  );
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy' });
  const two = { replies: [{ field: 'dice', counts: [2] }] };
  const shots = { figure: 'a-1', kind: 'disciplinedFire', targets: ['foe-1', 'foe-1'] };
  local.give('blue', { type: 'Act', unit: 'a', actions: [shots] }, [{ replies: [] }, two]);
  local.give('blue', { type: 'Answer', ...two });
  return local.entries;
}

describe('games with standing orders, and on a real table', () => {
  const logs: Entry[][] = [];
  const states: State[] = [];

  beforeAll(() => {
    for (const [, scenario] of scenarios) {
      for (const table of ['mapped', 'real'] as const) {
        const setup = {
          ...standardSetup(rules, { ...scenario, turns: 8 }),
          table,
          dice: table === 'real' ? ('typed' as const) : ('server' as const),
        };
        logs.push(
          playAtRandom(setup, 2, ({ battle }) => battle.seq % 15 === 0 && states.push(battle.position.game))
            .entries,
        );
      }
    }
    logs.push(chargeAtAMover(), countedVolley());
  }, 120_000);

  test('views and prompts fit their schemas, and hold nothing else', () => {
    for (const state of states) {
      for (const view of [rules.view(state, 'blue'), rules.view(state, 'spectator')])
        expect(rules.schemas.view.parse(view)).toEqual(view);
      for (const prompt of rules.prompts(state)) expect(rules.schemas.prompt.parse(prompt)).toEqual(prompt);
    }
  });

  test('every event is told in a sentence, by name and not by id', () => {
    const sentences = logs
      .flatMap((log) => timelineOf(rules, log, 'umpire'))
      .flatMap(({ events }) => events.map(({ sentence }) => sentence));
    expect(
      sentences.filter(
        (sentence) => !/^[A-Z\d].*\.$/.test(sentence) || /undefined|null|NaN|[a-z]-\d|weapon:/.test(sentence),
      ),
    ).toEqual([]);
  });

  test('between them and the recorded battles, every type of order and event occurs', () => {
    const entries = [...logs, ...recorded.map(([, file]) => file.entries)].flat();
    const seen = new Set(entries.flatMap(({ order, events }) => [order, ...events].map(({ type }) => type)));
    expect(
      [...typesOf(rules.schemas.order), ...typesOf(rules.schemas.event)].filter((type) => !seen.has(type)),
    ).toEqual([]);
  });

  test('a nonsensical order is refused or carried out, and never breaks anything', () => {
    const dice = {
      roll: (request: any) => ({
        ...request,
        modifiers: [],
        test: 'none',
        target: null,
        faces: [request.side.length],
        successes: 0,
      }),
    };
    const orderIn = (state: State) => {
      const id = fc.constantFrom(
        'nobody',
        ...[...state.units, ...state.figures, ...state.formations].map((each) => each.id),
      );
      const due = rules
        .prompts(state)
        .flatMap((prompt) =>
          'choices' in prompt
            ? prompt.choices.map(({ unit }) => unit)
            : 'unit' in prompt
              ? [prompt.unit]
              : [],
        );
      const own = fc.constantFrom(
        'nobody',
        ...state.figures.filter(({ unit }) => due.includes(unit)).map((each) => each.id),
      );
      const point = fc.record({
        x: fc.integer({ min: -500, max: 7000 }),
        y: fc.integer({ min: -500, max: 5000 }),
      });
      const ids = fc.array(id, { minLength: 1, maxLength: 2 });
      const kind = fc.constantFrom(
        'move',
        'doubleTime',
        'moveAndFire',
        'disciplinedFire',
        'raggedFire',
        'throw',
        'melee',
      );
      const weapon = fc.constantFrom('m16', 'akm', 'grenade', 'sword');
      const action = fc.record(
        { figure: own, kind, path: fc.array(point, { maxLength: 2 }), weapon, targets: ids, at: point },
        { requiredKeys: ['figure', 'kind'] },
      );
      const values: Record<string, fc.Arbitrary<unknown>> = {
        ...{
          unit: fc.constantFrom('nobody', ...due),
          figure: id,
          victim: own,
          subordinate: id,
          into: id,
          units: ids,
          escaping: ids,
          hidden: ids,
        },
        actions: fc.array(action, { minLength: 1, maxLength: 2 }),
        moves: fc.array(fc.record({ figure: id, path: fc.array(point, { maxLength: 2 }) }), {
          minLength: 1,
          maxLength: 2,
        }),
        parts: fc.oneof(ids, fc.array(fc.record({ id, figures: ids }), { minLength: 1, maxLength: 2 })),
        when: fc.constantFrom('ask', 'within', 'killZone'),
      };
      const shapes = rules.schemas.order.options.map((option, index) => {
        const fields = Object.entries(values).filter(([name]) => name in option.shape);
        return fc.record({
          type: fc.constant(typesOf(rules.schemas.order)[index]),
          ...Object.fromEntries(fields),
        });
      });
      return fc
        .oneof(...shapes)
        .filter((order) => rules.schemas.order.safeParse(order).success) as fc.Arbitrary<Order>;
    };
    const codes = new Set<string>();
    for (const [seed, state] of states.filter(({ table, phase }) => table && phase !== 'over').entries()) {
      const side = rules.prompts(state)[0]!.seat as Side;
      for (const order of fc.sample(orderIn(state), { seed, numRuns: 150 })) {
        rules.odds(rules.view(state, side), order);
        const result = rules.decide(state, side, order, {
          dice,
          battlefield: rules.battlefield(state, undefined as never),
        });
        if (Array.isArray(result)) expect(brokenInvariants(result.reduce(rules.evolve, state))).toEqual([]);
        else codes.add(result.code);
      }
    }
    expect(codes.size).toBeGreaterThan(12);
  });
});

test('the invariants notice a state that the rules cannot reach', () => {
  const { state } = skirmish({ blue: [team('a', 10, 50)] });
  const greedy = rules.evolve(state, {
    type: 'CommandPointsChanged',
    unit: 'a',
    points: 9,
    change: 9,
    reason: 'banked',
  });
  expect(brokenInvariants(greedy)).toEqual(['a: untrue that its CP are within its Command Rating']);
});
