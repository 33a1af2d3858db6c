import { idsOf, type Ask } from '@sandtable/battle';
import { budgetOf } from '../rules/allowance';
import { knownEnemies, unitsOnTable } from '../rules/forces';
import { refuse } from '../rules/refusals';
import type { Battlefield, RallySituation } from './battlefield';
import { askObjectives, askRallyGroup, askRallySituation } from './command-questions';
import { askAim, askSpotted, askUnderFire } from './fire-questions';

/** The battlefield that asks. The players move the models and judge sight, arcs and priority themselves. */
export function declaredBattlefield(ask: Ask): Battlefield {
  let neighbour: RallySituation | undefined;
  return {
    confirmsMoves: true,
    cannotDeclareSpotted: () => undefined,
    cannotMeasureTriggers: () =>
      refuse('needs-a-map', 'standing-orders', 'On a real table, call opportunity fire yourself.'),
    cannotPlace: () => refuse('needs-a-map', 'umpires', 'On a real table, move the model itself.'),

    deployment: (state, side, changes) => ({
      placements: [],
      hidden: idsOf(
        unitsOnTable(state, side).filter(
          ({ id, hidden }) => changes.find(({ unit }) => unit === id)?.hidden ?? hidden,
        ),
      ),
    }),
    placements: () => [],
    entry: () => [],
    hasRoomToEnter: () => true,

    commandDistance: () => null,
    ralliedWith: (leader, candidates) => askRallyGroup(ask, leader, candidates),
    rallySituation: (state, unit) => (neighbour = askRallySituation(ask, state, unit, neighbour)),

    route: () => null,
    watch: () => undefined,
    progress: () => undefined,
    cannotBackAway: () => undefined,
    withdrawalStops: (_state, _unit, allowance) => [budgetOf(allowance)],
    withdrawal: (_state, _unit, distance) => ({ distance, track: null }),
    reversal: (_state, _unit, allowance) => ({ distance: budgetOf(allowance), track: null, route: null }),
    push: (_state, _unit, { firer }, distance) => ({ distance, track: null, forcedBy: firer }),

    targetsInSight: (state, firer) =>
      knownEnemies(state, firer.side).map((target) => ({ target, range: null })),
    aim: (_state, firer, target) => askAim(ask, firer, target),
    spotted: (state, soFar) => askSpotted(ask, state, soFar),

    observed: (state, { side }) =>
      unitsOnTable(state, side).some((unit) => !unit.suppressed)
        ? null
        : refuse('no-observer', 'artillery-and-smoke', 'You have no unsuppressed unit to observe the fire.'),
    markerAfter: () => null,
    underFire: (state, battery) => askUnderFire(ask, state, battery),
    objectivesHeld: (state) => askObjectives(ask, state),
  };
}
