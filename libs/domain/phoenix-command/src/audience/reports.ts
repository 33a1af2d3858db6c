import { bySide, type Measure, type Moment, type Side } from '@sandtable/battle';
import { activeCombatants } from '../rules/activation';
import { isUnnerved } from '../rules/actions';
import { lossesOf, scoreOf } from '../rules/victory';
import { figuresOf, pointsOf, unitsOf, type State } from '../state/state';

const PHASES: Record<State['phase'], string> = {
  deployment: 'Deployment',
  strategicMovement: 'Strategic movement',
  operations: 'Operations',
  over: 'End',
};

export function moment({ turn, phase }: State): Moment {
  return { turn, label: PHASES[phase] };
}

/** They count secret CP and hidden figures, so they are for a battle that is over. */
export function measures(state: State): Measure[] {
  const series: Record<string, (side: Side) => number> = {
    'Victory points': (side) => scoreOf(state, side),
    'Active combatants': (side) => activeCombatants(state, side),
    'Figures lost': (side) => lossesOf(state, side),
    'Shaken or panicked': (side) => figuresOf(state, side).filter(isUnnerved).length,
    'Command Points': (side) => unitsOf(state, side).reduce((sum, unit) => sum + pointsOf(unit), 0),
  };
  return Object.entries(series).map(([name, count]) => ({ name, ...bySide(count) }));
}
