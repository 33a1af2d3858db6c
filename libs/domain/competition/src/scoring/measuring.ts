// Turns an entrant's record into the figures that tie-breaks and awards ask for.
import { sumOf } from '@sandtable/battle';
import { scoreIn } from '../model/games';
import type { Measure } from '../model/measures';
import type { Scoring } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import type { Settings, TieBreak } from '../model/settings';
import { TIE_BREAK_KINDS } from '../model/tie-break-kinds';
import { averageOf } from './arithmetic';
import type { RoundRecord, Tally } from './tallies';

/** What can be measured without being set up. */
export const BUILT_IN_NAMES: Record<string, string> & Record<TieBreak, string> = {
  strengthOfSchedule: 'Strength of schedule',
  buchholz: 'Buchholz',
  sonnebornBerger: 'Sonneborn-Berger',
  headToHead: 'Head to head',
  victoryPoints: 'Victory points',
  wins: 'Wins',
  points: 'Game points',
  placing: 'Placing (players below)',
  adjustments: 'Bonuses and penalties',
  matchScore: 'Total score',
  matchesWon: 'Matches won',
};

const ASPECT_WORDS = { for: '', against: ' against', difference: ' difference', opponents: ' of opponents' };

export function measureName({ gameScores, eventScores }: Scoring, { score, aspect }: Measure): string {
  const named = [...gameScores, ...eventScores].find(({ key }) => key === score);
  return (named?.name ?? BUILT_IN_NAMES[score] ?? score) + ASPECT_WORDS[aspect];
}

/** The tie-break that the settings' own list would call it, if there is one. */
export function asTieBreak({ score, aspect }: Measure): TieBreak | undefined {
  return aspect === 'for' ? TIE_BREAK_KINDS.find((kind) => kind === score) : undefined;
}

/** Every tie-break, the weightiest first. */
export function tieBreakOrder(settings: Pick<Settings, 'tieBreaks' | 'scoring'>): Measure[] {
  const order = [...new Set(settings.tieBreaks)].map((score): Measure => ({ score, aspect: 'for' }));
  for (const { position, ...measure } of scoringOf(settings).tieBreaks.toSorted(
    (a, b) => a.position - b.position,
  ))
    order.splice(position - 1, 0, measure);
  return order;
}

/** The two lists that `tieBreakOrder` would merge into this one. */
export function splitTieBreaks(order: Measure[]): { own: TieBreak[]; scores: Scoring['tieBreaks'] } {
  return {
    own: order.flatMap((measure) => asTieBreak(measure) ?? []),
    scores: order.flatMap((measure, index) =>
      asTieBreak(measure) ? [] : [{ ...measure, position: index + 1 }],
    ),
  };
}

/** Conceding less is better. */
export function signOf({ aspect }: Measure): number {
  return aspect === 'against' ? -1 : 1;
}

/** With byes, and wins by forfeit. */
export function roundsWon({ rounds }: Tally): number {
  return rounds.filter(({ score }) => score === 1).length;
}

/**
 * A game score's total, for (0) or against (1). A bye, or a win by forfeit that was given no score, is worth what
 * the settings say. House rule: otherwise it is the player's average game, unless unplayed rounds are ignored.
 */
function totalOf({ rounds }: Tally, settings: Settings, score: string, side: 0 | 1): number {
  const { gameScores, byeVictoryPoints } = scoringOf(settings);
  const bye =
    score === 'victoryPoints' ? byeVictoryPoints : (gameScores.find(({ key }) => key === score)?.bye ?? null);
  const scored = (round: RoundRecord, of = side): number =>
    'result' in round ? scoreIn(round.result, score)[of] : 0;
  const played = rounds.filter(({ kind }) => kind === 'played').map((round) => scored(round));
  const average = settings.unplayedRounds === 'ignored' ? 0 : averageOf(played);
  const free = bye === null ? average : side === 0 ? bye : 0;
  return sumOf(rounds, (round) => {
    if (round.kind === 'halfPointBye') return average;
    const isFree = round.kind === 'bye' || (round.kind === 'forfeitWin' && scored(round, 0) === 0);
    return isFree ? free : scored(round);
  });
}

/** Null for an event score that is still hidden. */
export function measured(tally: Tally, settings: Settings, { score, aspect }: Measure): number | null {
  const { entrant } = tally;
  const figure = entrant.figures?.find((each) => each.score === score && each.aspect === aspect);
  if (figure) return figure.value;
  // A match's victory points are its score.
  if (score === 'matchScore') return totalOf(tally, settings, 'victoryPoints', 0);
  if (score === 'wins' || score === 'matchesWon') return roundsWon(tally);
  if (score === 'points') return tally.points + (entrant.adjustments?.inStandings ?? 0);
  if (score === 'adjustments') return entrant.adjustments?.other ?? 0;
  if (score === 'strengthOfSchedule')
    return averageOf(tally.played.map(({ opponent }) => opponent.pointsARound));
  if (scoringOf(settings).eventScores.some(({ key }) => key === score))
    return entrant.eventScores?.find((each) => each.score === score)?.value ?? null;
  if (aspect === 'opponents')
    return sumOf(tally.played, ({ opponent }) => totalOf(opponent, settings, score, 0));
  if (aspect === 'difference') return totalOf(tally, settings, score, 0) - totalOf(tally, settings, score, 1);
  return totalOf(tally, settings, score, aspect === 'for' ? 0 : 1);
}
