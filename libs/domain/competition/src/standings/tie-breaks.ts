import { sumOf } from '@sandtable/battle';
import type { TieBreak } from '../model/settings';
import type { Tally } from './tallies';

type Measure = (tally: Tally) => number;

/** Games among those who are level, and only if all of them have played each other. */
function headToHead(level: Tally[]): Measure {
  const members = new Set(level);
  const among = ({ played }: Tally): Tally['played'] =>
    played.filter(({ opponent }) => members.has(opponent));
  const haveAllMet = level.every(
    (tally) => new Set(among(tally).map(({ opponent }) => opponent)).size === level.length - 1,
  );
  return (tally) => (haveAllMet ? sumOf(among(tally), ({ score }) => score) : 0);
}

/** Each takes the players who are still level, and measures them. */
export const TIE_BREAKS: Record<TieBreak, (level: Tally[]) => Measure> = {
  strengthOfSchedule:
    () =>
    ({ played }) =>
      sumOf(played, ({ opponent }) => opponent.pointsARound) / Math.max(1, played.length),
  buchholz:
    () =>
    ({ played }) =>
      sumOf(played, ({ opponent }) => opponent.points),
  sonnebornBerger:
    () =>
    ({ played }) =>
      sumOf(played, ({ opponent, score }) => opponent.points * score),
  victoryPoints:
    () =>
    ({ victoryPoints }) =>
      victoryPoints,
  headToHead,
};

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  strengthOfSchedule: 'Strength of schedule',
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn-Berger',
  headToHead: 'Head to head',
  victoryPoints: 'Victory points',
};
