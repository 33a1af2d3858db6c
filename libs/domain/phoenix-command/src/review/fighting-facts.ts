import { capitalised, type Circumstances, type Fact, type Place, type Side } from '@sandtable/battle';
import { pieceOf } from '@sandtable/battlefield';
import { INJURIES } from '../narration/phrases';
import type { PhoenixCommand } from '../ruleset';
import type { Event, EventOf } from '../schemas/events';
import type { Injury } from '../schemas/terms';
import { byId, figureOf, unitOf, type State } from '../state/state';
import { FATES } from './forces';
import { SEVERITY } from './luck-facts';

const CHOSEN_MOVES = ['action', 'march', 'takeCover'];

function placeOf({ table }: State, id: string | null): Place | null {
  const pose = table && id !== null ? pieceOf(table, id)?.pose : undefined;
  return pose ? { x: pose.x, y: pose.y } : null;
}

function victim(state: State, piece: string): { side: Side; piece: string; at: Place | null } {
  return { side: figureOf(state, piece).side, piece, at: placeOf(state, piece) };
}

function attacked(
  event: EventOf<'ShotsFired' | 'MeleeFought'>,
  { before, earlier }: Circumstances<PhoenixCommand>,
): Fact[] {
  const { unit, figure: by, target, roll } = event;
  const isShot = event.type === 'ShotsFired';
  if (isShot && byId(before.tables.weapons, event.weapon).smoke) return [];
  const isReaction = before.phase === 'strategicMovement' || before.activation?.unit !== unit;
  const hasSprung = earlier.some(
    (each) => each.type === 'UnitRevealed' && each.unit === unit && each.reason === 'attacking',
  );
  const edges = [hasSprung && 'from ambush', isShot && event.style === 'disciplined' && 'after taking aim'];
  return [
    {
      type: 'Attacked',
      side: figureOf(before, by).side,
      by,
      target,
      roll,
      from: placeOf(before, by),
      to: (isShot && event.at) || placeOf(before, target),
      manner: !isShot ? 'melee' : isReaction ? 'reaction' : 'fire',
      edges: edges.filter((edge) => typeof edge === 'string'),
    },
  ];
}

function harmed(state: State, { figure, by }: { figure: string; by: string }, injury: Injury): Fact[] {
  if (injury === 'none') return [];
  return [{ type: 'Harmed', ...victim(state, figure), by, harm: SEVERITY[injury], effect: INJURIES[injury] }];
}

function landed({ unit, weapon, at }: EventOf<'WarheadLanded'>, state: State): Fact {
  const { weapons, distances, blastBands } = state.tables;
  const { smoke } = byId(weapons, weapon);
  const radius = smoke ? distances.smokeRadius : (blastBands.at(-1) ?? 0);
  return { type: 'Blast', side: unitOf(state, unit).side, at, radius, smoke };
}

export function fightingFacts(event: Event, circumstances: Circumstances<PhoenixCommand>): Fact[] {
  const { before } = circumstances;
  switch (event.type) {
    case 'FiguresMoved': {
      const { side } = unitOf(before, event.unit);
      const forced = !CHOSEN_MOVES.includes(event.reason);
      return event.steps.map(({ figure, path }) => ({ type: 'Moved', side, piece: figure, path, forced }));
    }
    case 'ShotsFired':
    case 'MeleeFought':
      return attacked(event, circumstances);
    case 'HitResolved':
    case 'BlastSuffered':
      return harmed(before, event, event.injury);
    case 'HitsCounted':
      return event.injuries.flatMap((injury) => harmed(before, event, injury));
    case 'WarheadLanded':
      return [landed(event, before)];
    case 'FigureRemoved': {
      const { figure, fate } = event;
      return [
        { type: 'Lost', ...victim(before, figure), cause: FATES[fate], violent: fate === 'incapacitated' },
      ];
    }
    case 'MoraleChanged': {
      const worse = event.morale === 'shaken' || event.morale === 'panicked';
      const isRally = event.reason !== 'injury' && event.reason !== 'corrected';
      const change = isRally
        ? { worse: false, words: 'rallied' }
        : { worse, words: capitalised(event.morale) };
      return event.figures.map((figure) => ({ type: 'Morale', ...victim(before, figure), ...change }));
    }
    case 'UnitMoraleChanged': {
      const { id, side, leader, morale } = unitOf(before, event.unit);
      const worse = event.morale === 'broken' || (event.morale === 'shaken' && morale === 'bold');
      const words = worse ? capitalised(event.morale) : 'steadied';
      return [{ type: 'Morale', side, piece: id, at: placeOf(before, leader), worse, words }];
    }
    case 'ObjectiveTaken':
      return [{ type: 'Objective', side: event.side, name: byId(before.objectives, event.objective).name }];
    default:
      return [];
  }
}
