import type { Event, View } from '@sandtable/armour-battles';
import type { Effect } from '../game-ui';

function morale(piece: string | null, words: string, worse: boolean): Effect[] {
  return [{ type: 'morale', piece, words, worse }];
}

export function effectsOf(event: Event, view: View): Effect[] {
  switch (event.type) {
    case 'UnitMoved':
      return event.track ? [{ type: 'move', piece: event.unit, path: event.track.path }] : [];
    case 'AttackRolled':
      return [{ type: 'shot', piece: event.firer, target: event.target, hit: event.roll.successes > 0 }];
    case 'AttackResolved': {
      const harms = [
        event.disruption > 0 && `+${event.disruption} Disruption`,
        event.suppressed && 'Suppressed',
      ];
      return harms.flatMap((words) => (words ? morale(event.target, words, true) : []));
    }
    case 'BarrageFell': {
      const battery = view.batteries.find(({ id }) => id === event.battery);
      if (!battery || !event.marker) return [];
      const smoke = battery.mission?.kind === 'smoke';
      return [{ type: 'blast', piece: battery.id, at: event.marker, radius: battery.radius, smoke }];
    }
    case 'UnitDispersed':
      return [{ type: 'loss', piece: event.unit }];
    case 'MoraleLost':
      return morale(null, `−${event.loss} Army Morale`, true);
    case 'UnitRallied':
      return event.removed > 0 ? morale(event.unit, 'Rallied', false) : [];
    case 'SuppressionRemoved':
      return morale(event.unit, 'Recovered', false);
    default:
      return [];
  }
}
