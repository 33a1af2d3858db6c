import { groupBy, sumOf } from '@sandtable/battle';
import { pathLength, type Point } from '@sandtable/battlefield';
import { factsOfType, type DatedFact } from '../chronicle';
import type { Cast } from '../timeline/cast';
import type { Incident, MissedChance, Trail } from './statistics-shapes';

function lengthOf([start, ...waypoints]: Point[]): number {
  return start ? pathLength(start, waypoints) : 0;
}

export function trailsOf(facts: readonly DatedFact[]): Trail[] {
  const moves = factsOfType(facts, 'Moved').filter(({ path }) => lengthOf(path) > 0);
  return Array.from(
    groupBy(moves, ({ piece }) => piece),
    ([piece, own]) => ({
      piece,
      side: own[0].side,
      distance: sumOf(own, ({ path }) => lengthOf(path)),
      legs: own.map(({ seq, turn, unit, path, forced }) => ({ seq, turn, unit, path, forced })),
    }),
  );
}

export function incidentsOf(facts: readonly DatedFact[]): Incident[] {
  return facts.flatMap((fact): Incident[] => {
    const { seq, turn, side } = fact;
    if (fact.type === 'Objective')
      return [{ seq, turn, side, kind: 'objective', piece: null, words: fact.name }];
    if (fact.type !== 'Morale') return [];
    return [
      { seq, turn, side, kind: fact.worse ? 'shaken' : 'rallied', piece: fact.piece, words: fact.words },
    ];
  });
}

/** A shot is missed only if its unit made no attack in that whole turn, and it counts once a turn. */
export function missedChancesOf(facts: readonly DatedFact[], cast: Cast): MissedChance[] {
  const settled = new Set(
    factsOfType(facts, 'Attacked').map(({ turn, actingUnit }) => `${turn} ${actingUnit}`),
  );
  return factsOfType(facts, 'Missed').flatMap(({ seq, turn, side, kind, piece, amount, what }) => {
    const key = `${turn} ${piece}`;
    if (kind === 'shot' && settled.has(key)) return [];
    if (kind === 'shot') settled.add(key);
    const sentence = `${piece ? cast.name(piece) : cast.sides[side]} ${what}.`;
    return [{ seq, turn, side, kind, piece, amount, sentence }];
  });
}
