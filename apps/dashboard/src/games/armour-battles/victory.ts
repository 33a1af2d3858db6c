import { asItStands, OBJECTIVE_RANGE, ruleIn, standingOf, type View } from '@sandtable/armour-battles';
import { bySide, counted, type Side } from '@sandtable/battle';
import type { Victory } from '../game-ui';

function workingOf(view: View, side: Side): string {
  const { morale, startingMorale } = view.armies[side];
  const standing = standingOf(view, side);
  const less = standing < morale ? `, less ${morale - standing} for objectives in enemy hands` : '';
  return `${morale} of its ${startingMorale} Army Morale${less}`;
}

export function victoryOf(view: View): Victory {
  const { turnLimit, objectives, armies } = view;
  const hasGround = objectives.length > 0;
  // Army Morale may be rolled for when the battle begins.
  const isMustered = armies.blue.startingMorale > 0 && armies.red.startingMorale > 0;
  return {
    lastTurn: turnLimit,
    goal: hasGround
      ? `break their Army Morale, and hold the ${objectives.length > 1 ? 'objectives' : 'objective'}`
      : 'break their Army Morale, and keep your own',
    ...(isMustered &&
      (armies.blue.morale === 0 || armies.red.morale === 0) && {
        endIsNear: 'A side that ends this turn with no Army Morale has lost.',
      }),
    scoreName: `Army Morale kept${hasGround ? ', counting objectives' : ''}`,
    unit: '%',
    standing: isMustered
      ? { scores: asItStands(view).scores, workings: bySide((side) => workingOf(view, side)) }
      : null,
    rules: [
      'Losing a unit costs Army Morale. A side that ends a turn with none, or with no units, has lost.',
      'Otherwise, after the last turn, the side with the larger share of its starting Army Morale wins.',
      ...(hasGround
        ? [
            'Before that share is worked out, each objective that the enemy holds takes its worth off your Army Morale.',
            `You take an objective by ending a turn with a unit within ${counted(OBJECTIVE_RANGE / 100, 'inch', 'inches')} of it, while the enemy has none there. Hidden units do not count.`,
          ]
        : []),
    ],
    objectives: objectives.map(({ id, name, worth, holder }) => ({
      id,
      name,
      holder,
      worth: `${worth} Army Morale`,
    })),
    rule: ruleIn('victory'),
  };
}
