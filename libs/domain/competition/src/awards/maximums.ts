import { sumOf } from '@sandtable/battle';
import type { AwardPart } from '../model/measures';
import { inRound, scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { mostGamePoints } from '../scoring/point-ranges';

/** The most games that anybody has had, and how many players there are. */
export interface EventSize {
  games: number;
  players: number;
}

/** The most that a part's figure can be. It is infinite where the settings set no limit. */
export function maximumOf(
  { score, aspect, outOf }: AwardPart,
  settings: Settings,
  { games, players }: EventSize,
): number {
  const { gameScores, eventScores } = scoringOf(settings);
  if (outOf !== null) return outOf;
  if (score === 'points')
    return sumOf(
      Array.from({ length: games }, (_, at) => inRound(settings, at + 1)),
      mostGamePoints,
    );
  if (score === 'wins') return games;
  if (score === 'placing') return players - 1;
  const event = eventScores.find(({ key }) => key === score);
  if (!event) {
    const most = gameScores.find(({ key }) => key === score)?.max ?? Infinity;
    return games * most * (aspect === 'opponents' ? games : 1);
  }
  const first = Math.max(...event.choices);
  return {
    judged: event.max,
    opponentMark: games * event.max,
    favouriteOpponent: games * first,
    favouriteEntrant: (players - 1) * first,
  }[event.kind];
}
