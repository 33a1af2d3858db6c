import { inches, type Point } from '@sandtable/battlefield';
import {
  enemiesOf,
  membersOf,
  phoenixCommand,
  refusalOf,
  scenarioSchema,
  type Action,
  type Prompt,
} from '@sandtable/phoenix-command';
import { draftOf, intentTo, withCourse, withIntent, withTarget, type Draft } from './draft';
import { whyNoShot } from './no-shot';
import { actionsOf, formationOf, orderFor } from './plan';
import { usualDeclaration, type Situation } from './situation';

// The shared parts bring in components and their styles, which have no part in planning.
jest.mock('../../shared', () => ({ NO_COURSE: { waypoints: [] } }));

const at = (x: number, y: number): Point => ({ x: inches(x), y: inches(y) });
const force = (id: string, edge: string, y: number): object => ({
  ...{ name: id, briefing: 'A sample.', edge },
  units: [
    {
      ...{ id, name: id, grade: 'line', weapons: ['m16'], commandRating: 3, commandPoints: 3 },
      figures: [10, 12, 14, 16].map((x) => ({ name: `${id} at ${x}`, at: { x, y } })),
    },
  ],
});
const PROMPTS: Prompt[] = [
  {
    ...{ type: 'ActivationPrompt', seat: 'blue', required: true, text: '', begun: false },
    choices: [{ unit: 'alpha', commandPoints: 3, orders: ['Act'] }],
  },
];

/** A line of four, two inches apart, and another at this range. */
function facing(range: number, terrain: object[] = []): Situation {
  const scenario = scenarioSchema.parse({
    ...{ ruleset: 'phoenix-command', id: 'sample', name: 'Sample', summary: 'A sample.', turns: 1 },
    map: { width: 36, depth: 60, terrain },
    sides: { blue: force('alpha', 'south', 50), red: force('zulu', 'north', 50 - range) },
  });
  const state = phoenixCommand.initial({ scenario, pack: phoenixCommand.pack, table: 'mapped' });
  const view = phoenixCommand.view({ ...state, phase: 'operations' }, 'blue');
  const [actors, enemies] = [membersOf(view, 'alpha'), enemiesOf(view, 'alpha')];
  return { view, unit: 'alpha', purpose: 'act', actors, enemies };
}

/** What they would do. It must be legal. */
function planned(draft: Draft, range = 18): Action[] {
  const situation = facing(range);
  const { view } = situation;
  const actions = actionsOf(situation, draft, formationOf(situation, draft.team), usualDeclaration(view));
  expect(refusalOf(view, PROMPTS, orderFor(situation, actions))).toBeUndefined();
  return actions;
}

const moving = (...waypoints: Point[]): Draft =>
  withIntent(draftOf('move'), null, withCourse(intentTo('move'), { waypoints }));
const endsOf = (actions: Action[]): unknown[] => actions.map(({ path }) => path?.at(-1));

test('a line that moves along itself keeps its shape', () => {
  expect(endsOf(planned(moving(at(12, 50))))).toEqual([12, 14, 16, 18].map((x) => at(x, 50)));
});

test('waypoints share one move, which stops where it runs out', () => {
  const ends = planned(moving(at(10, 46), at(20, 46))).map(({ path }) => path?.at(-1)?.x ?? 0);
  expect(ends.map((x) => Math.round(x / 100))).toEqual([12, 14, 16, 18]);
});

test('a figure stops short of a friend who is told to stay', () => {
  const actions = planned(withIntent(moving(at(12, 50)), 'alpha-4', intentTo('wait')));
  expect(actions.map(({ figure }) => figure)).toEqual(['alpha-1', 'alpha-2', 'alpha-3']);
  expect(actions[2]?.path?.at(-1)?.x).toBeLessThanOrEqual(inches(15.2));
});

test('a team takes fewer shots at long range, where more would miss', () => {
  const firing = withIntent(draftOf('move'), null, withTarget(intentTo('move'), 'zulu-1'));
  expect([6, 45].map((range) => planned(firing, range)[0]?.targets?.length)).toEqual([4, 2]);
});

test('a team begins with the enemy that was picked, and spreads the rest of its fire unless told not to', () => {
  const targetsWith = (spread?: boolean): unknown[] =>
    planned({ ...draftOf('move'), team: { ...intentTo('disciplinedFire'), target: 'zulu-3', spread } }).map(
      ({ targets }) => targets?.[0],
    );
  expect(targetsWith()[0]).toBe('zulu-3');
  expect(new Set(targetsWith()).size).toBe(4);
  expect(targetsWith(false)).toEqual(Array(4).fill('zulu-3'));
});

test('an enemy whom nobody can fire at gets the reason and the remedy', () => {
  const intent = withTarget(intentTo('move'), 'zulu-1');
  const why = (situation: Situation): string | undefined =>
    whyNoShot(situation, situation.actors, intent, []);
  const hedgeAt = (y: number): object[] => [
    {
      kind: 'hedge',
      points: [
        [0, y],
        [36, y],
      ],
    },
  ];
  expect(why(facing(18, hedgeAt(44)))).toBe(
    'Nobody can fire at zulu at 10. A hedge is in the way. Move to within 1″ of the hedge to see through it, or climb a hill.',
  );
  expect(why(facing(18, hedgeAt(49)))).toBeUndefined();
  expect(why(facing(49.5))).toMatch(/The range is .* and the weapon reaches .* Move .* nearer\.$/);
});

test('a team fires at a place with the shots that are likeliest to hit it, and not at one beyond its range', () => {
  const atPlace = (spot: Point): Draft =>
    withIntent(draftOf('move'), null, { ...intentTo('disciplinedFire'), atPlace: true, spot });
  expect(planned(atPlace(at(13, 36)))).toMatchObject(Array(4).fill({ at: at(13, 36), shots: 2 }));
  expect(planned(atPlace(at(0, 3))).map(({ figure }) => figure)).toEqual(['alpha-1']);
});

test('a team told to fire with no enemy in sight is told so', () => {
  const intent = intentTo('disciplinedFire');
  const why = (situation: Situation) => whyNoShot(situation, situation.actors, intent, []);
  expect(
    why(
      facing(18, [
        {
          kind: 'hedge',
          points: [
            [0, 41],
            [36, 41],
          ],
        },
      ]),
    ),
  ).toMatch(/^No enemy is in sight/);
  expect(why(facing(18))).toBeUndefined();
});
