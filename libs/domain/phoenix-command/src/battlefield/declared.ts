import { field, idsOf, SIDES, type Ask } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { refuse } from '../rules/refusals';
import type { MeleeAttack } from '../schemas/terms';
import type { Figure, Unit } from '../schemas/view';
import { figureOf, groundHoldersOf, membersOf, unitOf, type KnownState } from '../state/state';
import type { Battlefield, Watch } from './battlefield';
import { askWhoIsCaught } from './blast-questions';
import { askLinesOfFire, askNearestTargets, askToFireAnyway, askWhoIsUnderFire } from './fire-questions';
import { askDashes, askFlight, askSteps, stepOf } from './move-questions';
import { askWhich, isEndOfTurnSecret, NONE, optionsFor } from './questions';

function askObjectives(state: KnownState, ask: Ask): ReturnType<Battlefield['objectivesHeld']> {
  if (state.objectives.length === 0) return [];
  const sides = state.forces
    .filter(({ side }) => groundHoldersOf(state, side).length > 0)
    .map(({ side, name }) => ({ value: side, label: name }));
  const usualFor = (holder: string | null): string =>
    sides.find(({ value }) => value === holder)?.value ?? NONE;
  const options = [...sides, { value: NONE, label: 'Both, or neither' }];
  const replies = ask(
    {
      seat: state.initiative ?? 'blue',
      title: `Turn ${state.turn} ends. Who has figures at each objective?`,
      hint: 'Panicked and hidden figures do not count, nor do Broken units.',
      fields: state.objectives.map(({ id, name, radius, heldBy }) =>
        field.oneOf(
          `objective:${id}`,
          `Within ${formatInches(radius)} of ${name}`,
          options,
          usualFor(heldBy),
        ),
      ),
    },
    { showsSecret: isEndOfTurnSecret(state) },
  );
  return state.objectives.flatMap(({ id }) =>
    SIDES.filter((side) => replies.choices(`objective:${id}`).includes(side)).map((side) => ({
      objective: id,
      side,
    })),
  );
}

/** Two who are locked in melee are touching already. */
function askContact(state: KnownState, ask: Ask, attacks: MeleeAttack[]): MeleeAttack[] {
  const closing = attacks.flatMap(({ attacker, defender }) => {
    const figure = figureOf(state, attacker);
    return figure.lockedWith === defender ? [] : [figure];
  });
  const short = askWhich(ask, closing, {
    title: 'Melee',
    name: 'short',
    label: 'Who has not reached base contact?',
    suggested: 'none',
  });
  return attacks.filter(({ attacker }) => !short.some(({ id }) => id === attacker));
}

function askTouching(ask: Ask, { side, name }: Figure, enemies: Figure[]): Figure | undefined {
  if (enemies.length === 0) return undefined;
  const options = [{ value: NONE, label: 'Nobody' }, ...optionsFor(enemies)];
  const [touching] = ask({
    seat: side,
    title: `${name} turns on the enemy`,
    fields: [field.oneOf('touching', 'Whose base is he touching?', options, NONE, { decisive: true })],
  }).choices('touching');
  return enemies.find(({ id }) => id === touching);
}

/** The players call out whatever is seen, and may call at any time while an action is open. */
function watchByPlayers(ask: Ask, mover: Unit): Watch {
  return {
    firstSight: () => null,
    firstSpotting: () => null,
    mayComeIntoSight: (_lookout, isMoving) => isMoving,
    nextChanceAfter: () => 0,
    whoSees: ({ hidden }, asked) =>
      idsOf(
        askWhich(ask, asked, {
          secret: hidden,
          title: 'Holding fire',
          name: 'seeing',
          label: `Who has ${mover.name} in sight and range?`,
          suggested: 'all',
        }),
      ),
  };
}

/** Asks the players of a real table. Whatever they can simply do, such as a move, is taken on trust. */
export function declaredBattlefield(state: KnownState, ask: Ask): Battlefield {
  const battlefield: Battlefield = {
    procedures: {
      confirmedActions: true,
      secretStandingOrders: false,
      aimingPoints: false,
      rangeBands: true,
      salvos: true,
      stragglersOnlyAfterChange: true,
    },
    faultInDeployment: () => null,
    placed: () => ({ steps: [], field: { ...battlefield, outsideCommand: () => [] } }),
    reposition: () => refuse('no-map', 'corrections', 'On a real table, move the figure by hand.'),
    faultInRoutes: () => null,
    faultInAims: () => null,

    outOfContact: (units) => units,
    marchMakesContact: () => false,
    outsideCommand: (leader, figures, distance) =>
      askWhich(
        ask,
        figures.filter(({ id }) => id !== leader.id),
        {
          title: 'Command Distance',
          secret: unitOf(state, leader.unit).hidden,
          name: 'outside',
          label: `Who is more than ${formatInches(distance)} from ${leader.name}?`,
          suggested: 'none',
        },
      ),

    watch: (unit) => watchByPlayers(ask, unit),
    walk: (routes, distance) => ({
      steps: askSteps(state, ask, routes, distance === Infinity),
      rest: routes,
    }),
    spottedUnits: () => [],

    nearestTargets: (figures, enemies) => askNearestTargets(state, ask, figures, enemies),
    targetsInSight: () => null,
    linesOfFire: (side, aims) => askLinesOfFire(state, ask, side, aims),
    warnOfWastedFire: (unit) => askToFireAnyway(ask, unit),
    underFire: (aim, reach) => askWhoIsUnderFire(state, ask, aim, reach),
    scatter: () => null,
    caughtIn: (burst) => askWhoIsCaught(state, ask, burst),
    inContact: (attacks) => askContact(state, ask, attacks),
    leavingMelee: (routes) =>
      idsOf(
        askWhich(
          ask,
          routes.map(({ figure }) => figureOf(state, figure)),
          {
            title: 'Melee',
            name: 'leaving',
            label: 'Who moves away from the man that he stood to fight?',
            suggested: 'all',
          },
        ),
      ),
    enemyTouching: (figure, enemies) => askTouching(ask, figure, enemies),

    dashForCover: (figures, allowance, otherwise) => askDashes(ask, figures, allowance, otherwise),
    runForEdge: (figure) => askFlight(state, ask, figure),
    retreat: (unit) => membersOf(state, unit.id).map(({ id }) => stepOf(id)),
    unitsThatSee: ({ name }, units) =>
      askWhich(ask, units, {
        secret: units.some(({ hidden }) => hidden),
        title: 'The execution',
        name: 'witnesses',
        label: `Which units can see ${name}?`,
        suggested: 'none',
      }),
    objectivesHeld: () => askObjectives(state, ask),
  };
  return battlefield;
}
