import { capitalised } from '@sandtable/battle';
import type { Event, View } from '@sandtable/phoenix-command';
import type { Effect } from '../game-ui';

export function effectsOf(event: Event, view: View): Effect[] {
  switch (event.type) {
    case 'FiguresMoved':
      return event.steps.map(({ figure, path }) => ({ type: 'move', piece: figure, path }));
    case 'ShotsFired':
    case 'MeleeFought': {
      const { figure, roll } = event;
      const target = ('at' in event && event.at) || event.target;
      return target ? [{ type: 'shot', piece: figure, target, hit: roll.successes > 0 }] : [];
    }
    case 'WarheadLanded': {
      const { weapons, distances, blastBands } = view.tables;
      const smoke = weapons.some((weapon) => weapon.id === event.weapon && weapon.smoke);
      const radius = smoke ? distances.smokeRadius : (blastBands.at(-1) ?? 0);
      return event.at ? [{ type: 'blast', piece: event.unit, at: event.at, radius, smoke }] : [];
    }
    case 'FigureRemoved':
      return [{ type: 'loss', piece: event.figure }];
    case 'MoraleChanged': {
      const worse = event.reason === 'injury' && event.morale !== 'fanatic';
      const words = event.morale === 'bold' ? 'Rallied' : capitalised(event.morale);
      return event.figures.map((piece) => ({ type: 'morale', piece, words, worse }));
    }
    case 'UnitMoraleChanged': {
      const piece = view.units.find(({ id }) => id === event.unit)?.leader;
      const worse = event.morale !== 'bold';
      return piece ? [{ type: 'morale', piece, words: `Unit ${event.morale}`, worse }] : [];
    }
    default:
      return [];
  }
}
