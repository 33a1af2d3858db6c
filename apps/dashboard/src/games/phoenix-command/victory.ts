import { bySide, counted, listed, sumOf, type Side } from '@sandtable/battle';
import { ruleIn, type View } from '@sandtable/phoenix-command';
import type { Victory } from '../game-ui';

const points = (count: number): string => counted(count, 'victory point');

function scoreOf({ forces }: View, side: Side): number {
  return forces.find((force) => force.side === side)?.score ?? 0;
}

/** From the score, since a view may not list every figure. */
function workingOf(view: View, side: Side): string {
  const ground = sumOf(view.objectives, ({ heldBy, points }) => (heldBy === side ? points : 0));
  const losses = scoreOf(view, side) - ground;
  const parts = [
    ...(ground > 0 ? [`${ground} for objectives`] : []),
    ...(losses > 0 ? [`${losses} for enemy figures out of play`] : []),
  ];
  return listed(parts) || 'Nothing scored yet';
}

export function victoryOf(view: View): Victory {
  const { lastTurn, objectives, pointsPerFigure } = view;
  const scoring = objectives.filter(({ points }) => points > 0);
  const ways = [
    ...(scoring.length > 0 ? [`hold the ${scoring.length > 1 ? 'objectives' : 'objective'}`] : []),
    ...(pointsPerFigure > 0 ? ['put enemies out of play'] : []),
  ];
  return {
    lastTurn,
    goal: listed(ways) || 'leave the enemy nobody on the table',
    scoreName: 'Victory points',
    unit: ' VP',
    standing: {
      scores: bySide((side) => scoreOf(view, side)),
      workings: bySide((side) => workingOf(view, side)),
    },
    rules: [
      'After the last turn, the side with more victory points wins.',
      ...(pointsPerFigure > 0 ? [`Each enemy figure out of play is worth ${points(pointsPerFigure)}.`] : []),
      ...(scoring.length > 0
        ? [
            'You take an objective by ending a turn with a figure in reach of it, while the enemy has none there. It is yours until they take it. Panicked, hidden and Broken troops do not count.',
          ]
        : []),
      'A side with nobody left on the table loses at once.',
    ],
    objectives: objectives.map(({ id, name, points: worth, radius, heldBy }) => ({
      id,
      name,
      holder: heldBy,
      worth: `${points(worth)}, within ${counted(radius / 100, 'inch', 'inches')}`,
    })),
    rule: ruleIn('victory'),
  };
}
