import type { Fact, Place, Side } from '@sandtable/battle';
import { pieceOf } from '@sandtable/battlefield';
import { batteryOf, unitOf } from '../rules/forces';
import type { Event, EventOf } from '../schemas/events';
import type { Attack, State } from '../schemas/state';
import { damageInWords } from './forces';

const MANNERS = { activation: 'fire', opportunity: 'reaction', artillery: 'artillery' } as const;

function placeOf({ ground }: State, id: string): Place | null {
  const pose = ground && pieceOf(ground.table, id)?.pose;
  return pose ? { x: pose.x, y: pose.y } : null;
}

function victim(state: State, piece: string): { side: Side; piece: string; at: Place | null } {
  return { side: unitOf(state, piece).side, piece, at: placeOf(state, piece) };
}

function edgesOf({ ambush, aim }: Attack): string[] {
  return [
    ambush && 'from ambush',
    aim?.onFlank && 'from the flank',
    aim?.band === 'short' && 'at short range',
  ].filter((edge) => typeof edge === 'string');
}

function attacked({ firer, target, roll }: EventOf<'AttackRolled'>, state: State): Fact[] {
  return state.attacks.slice(-1).map((attack) => ({
    type: 'Attacked',
    side: attack.side,
    by: firer,
    target,
    roll,
    from: placeOf(state, firer),
    to: placeOf(state, target),
    manner: MANNERS[attack.kind],
    edges: edgesOf(attack),
  }));
}

function harmed({ firer, target, disruption, suppressed }: EventOf<'AttackResolved'>, state: State): Fact[] {
  if (disruption === 0 && !suppressed) return [];
  const { profile, disruption: had } = unitOf(state, target);
  const harm = Math.max(0, Math.min(disruption, profile.cohesion - had)) / profile.cohesion;
  const effect = damageInWords(disruption, suppressed).join(', ');
  return [{ type: 'Harmed', ...victim(state, target), by: firer, harm, effect }];
}

function armyShaken(side: Side, words: string): Fact {
  return { type: 'Morale', side, piece: null, at: null, worse: true, words };
}

/** `state` is from just before the event, while a lost unit is still on the table. */
export function fightingFacts(event: Event, state: State): Fact[] {
  switch (event.type) {
    // On a real table this is all that the log knows of a move.
    case 'MoveDeclared': {
      const { unit: piece, limit } = event;
      return limit
        ? [{ type: 'Moved', side: unitOf(state, piece).side, piece, path: [], forced: false }]
        : [];
    }
    case 'UnitMoved': {
      const { unit: piece, track, manner } = event;
      const { side } = unitOf(state, piece);
      return [{ type: 'Moved', side, piece, path: track?.path ?? [], forced: manner === 'forcedBack' }];
    }
    case 'AttackRolled':
      return attacked(event, state);
    case 'AttackResolved':
      return harmed(event, state);
    case 'BarrageFell': {
      const { side, radius, mission } = batteryOf(state, event.battery);
      return [{ type: 'Blast', side, at: event.marker, radius, smoke: mission?.kind === 'smoke' }];
    }
    case 'UnitDispersed':
      return [{ type: 'Lost', ...victim(state, event.unit), cause: 'dispersed', violent: true }];
    case 'MoraleLost':
      return [armyShaken(event.side, `lost ${event.loss} Army Morale`)];
    case 'CommandTested':
      return event.lost ? [armyShaken(event.side, 'lost a Command Die')] : [];
    case 'UnitRallied':
      return event.removed > 0
        ? [{ type: 'Morale', ...victim(state, event.unit), worse: false, words: 'rallied' }]
        : [];
    case 'SuppressionRemoved':
      return [{ type: 'Morale', ...victim(state, event.unit), worse: false, words: 'recovered' }];
    case 'ObjectiveTaken':
      return state.objectives
        .filter(({ id }) => id === event.objective)
        .map(({ name }) => ({ type: 'Objective', side: event.side, name }));
    default:
      return [];
  }
}
