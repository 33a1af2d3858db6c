import { bySide, opponentOf, type BySide, type Measure, type Side } from '@sandtable/battle';
import { isUnnerved } from '../rules/actions';
import { scoreOf } from '../rules/victory';
import type { Morale } from '../schemas/terms';
import { figuresOf, pointsOf, unitsOf, type State } from '../state/state';

export const COMMAND_POINTS = 'Command Points';

/** What a figure is still worth in a fight. A panicked one does nothing, but can be rallied. */
const FITNESS: Record<Morale, number> = { bold: 1, fanatic: 1, shaken: 0.75, panicked: 0.5 };

export function measures(state: State): Measure[] {
  return [
    { name: 'Figures in play', ...bySide((side) => figuresOf(state, side).length) },
    {
      name: 'Steady figures',
      ...bySide((side) => figuresOf(state, side).filter((each) => !isUnnerved(each)).length),
    },
    { name: 'Victory points', ...bySide((side) => scoreOf(state, side)) },
  ];
}

/** A CP in reserve for an interrupt is still in hand. */
export function pointsInHand(state: State, side: Side): number {
  return unitsOf(state, side).reduce((sum, unit) => sum + pointsOf(unit) + Number(unit.prepared), 0);
}

export function resources(state: State): Measure[] {
  return [{ name: COMMAND_POINTS, ...bySide((side) => pointsInHand(state, side)) }];
}

/** Half is the victory points kept from the enemy, and half is the share of the force still fighting. */
export function prospects(state: State): BySide<number> {
  const mustered = bySide((side) => state.figures.filter((figure) => figure.side === side).length || 1);
  const ground = state.objectives.reduce((sum, { points }) => sum + points, 0);
  // One scale for both sides, so that the side with more points is the one ahead on this half.
  const mostPoints = ground + state.pointsPerFigure * Math.max(mustered.blue, mustered.red) || 1;
  return bySide((side) => {
    const fit = figuresOf(state, side).reduce((sum, { morale }) => sum + FITNESS[morale], 0);
    if (fit === 0) return 0;
    return (1 - scoreOf(state, opponentOf(side)) / mostPoints + fit / mustered[side]) / 2;
  });
}
