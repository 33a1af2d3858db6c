import { field, SIDES, type Ask, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Step } from '../schemas/events';
import type { Figure } from '../schemas/view';
import { forceOf, idsOf, membersOf, type Scene } from '../state/state';
import type { Battlefield } from './battlefield';
import { askLinesOfFire, askNearestTargets, askWhoIsCaught, optionsFor } from './declared-fire';

const NOBODY = 'nobody';

const FLIGHTS = [
  { value: 'runs', label: 'He is still on the table' },
  { value: 'gone', label: 'He leaves the table' },
  { value: 'cornered', label: 'He is cornered' },
];

function stepOf(figure: string, prone = false): Step {
  return { figure, path: [], pose: null, prone };
}

function askWhich<Item extends { id: string; name: string; side: Side }>(
  ask: Ask,
  items: Item[],
  { title, label, suggested }: { title: string; label: string; suggested: 'all' | 'none' },
): Item[] {
  const [first] = items;
  if (!first) return [];
  const which = field.anyOf('which', label, optionsFor(items), suggested === 'all' ? idsOf(items) : []);
  const chosen = ask({ seat: first.side, title, fields: [which] }).choices('which');
  return items.filter(({ id }) => chosen.includes(id));
}

function askObjectives(scene: Scene, ask: Ask): ReturnType<Battlefield['objectivesHeld']> {
  if (scene.objectives.length === 0) return [];
  const sides = scene.forces.map(({ side, name }) => ({ value: side, label: name }));
  const options = [...sides, { value: NOBODY, label: 'Both, or neither' }];
  const replies = ask({
    seat: scene.initiative ?? 'blue',
    title: 'Who has each objective to himself?',
    fields: scene.objectives.map(({ id, name, radius, heldBy }) =>
      field.oneOf(id, `${name}, within ${formatInches(radius)}`, options, heldBy ?? NOBODY),
    ),
  });
  return scene.objectives.flatMap(({ id }) =>
    SIDES.filter((side) => replies.choices(id).includes(side)).map((side) => ({ objective: id, side })),
  );
}

function askFlight(scene: Scene, ask: Ask, figure: Figure): ReturnType<Battlefield['runForEdge']> {
  const run = formatInches(scene.tables.distances.doubleTime);
  const [flight] = ask({
    seat: figure.side,
    title: `Move ${figure.name} ${run} towards the ${forceOf(scene, figure.side).edge} edge`,
    fields: [field.oneOf('flight', 'What becomes of him?', FLIGHTS, 'runs')],
  }).choices('flight');
  return flight === 'gone' || flight === 'cornered' ? flight : stepOf(figure.id);
}

/** Asks the players of a real table. Whatever they can simply do, such as a move, is taken on trust. */
export function declaredBattlefield(scene: Scene, ask: Ask): Battlefield {
  const battlefield: Battlefield = {
    isDeclared: true,
    faultInDeployment: () => null,
    placed: () => ({ steps: [], field: { ...battlefield, outsideCommand: () => [] } }),
    faultInRoutes: () => null,
    faultInAims: () => null,

    outOfContact: (units) => units,
    marchMakesContact: ({ side, name }) =>
      ask({
        seat: side,
        title: `${name} marches up to ${formatInches(scene.strategicMove)}`,
        fields: [field.yesNo('contact', 'Does it start or end in sight and range of a known enemy?')],
      }).yes('contact'),
    outsideCommand: (leader, figures, distance) =>
      askWhich(
        ask,
        figures.filter(({ id }) => id !== leader.id),
        {
          title: 'Command Distance',
          label: `Who is more than ${formatInches(distance)} from ${leader.name}?`,
          suggested: 'none',
        },
      ),

    watch: (mover) => ({
      length: 0,
      // A unit that is holding its fire is taken to see its enemy until its owner lets him go.
      firstSight: ({ unit, trigger }) =>
        !trigger && unit.holdingFireOn.includes(mover.id)
          ? { at: 0, figures: idsOf(membersOf(scene, unit.id)) }
          : null,
      firstSpotting: () => null,
    }),
    walk: (routes, distance) => ({
      steps: distance > 0 ? routes.map(({ figure, prone }) => stepOf(figure, prone)) : [],
      rest: routes,
    }),
    spottedUnits: () => [],

    nearestTargets: (figures, enemies) => askNearestTargets(scene, ask, figures, enemies),
    linesOfFire: (side, aims) => askLinesOfFire(scene, ask, side, aims),
    scatter: () => null,
    caughtIn: (burst) => askWhoIsCaught(scene, ask, burst),
    inContact: (attacks) => attacks,

    dashForCover(figures, allowance, otherwise) {
      const sheltered = askWhich(ask, figures, {
        title: `Move up to ${formatInches(allowance)} to the nearest cover that is no nearer the enemy`,
        label: 'Who reaches cover, or is in it already?',
        suggested: 'all',
      });
      return figures.map((figure) => {
        const reachesCover = sheltered.includes(figure);
        return {
          figure: figure.id,
          reachesCover,
          step: reachesCover || otherwise === 'run' ? stepOf(figure.id) : null,
        };
      });
    },
    runForEdge: (figure) => askFlight(scene, ask, figure),
    retreat: (unit) => membersOf(scene, unit.id).map(({ id }) => stepOf(id)),
    unitsThatSee: ({ name }, units) =>
      askWhich(ask, units, {
        title: 'The execution',
        label: `Which units can see ${name}?`,
        suggested: 'none',
      }),
    objectivesHeld: () => askObjectives(scene, ask),
  };
  return battlefield;
}
