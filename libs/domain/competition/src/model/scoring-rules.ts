import type { EventScore, RoundTables, Scoring } from './scoring';

/** The defaults of `scoringSchema`, written out so that a page can score a game without downloading zod. */
export const PLAIN_SCORING: Scoring = {
  gameScores: [],
  eventScores: [],
  marginOf: 'victoryPoints',
  margins: [],
  bonuses: [],
  roundTables: [],
  mostPoints: null,
  forfeitWin: null,
  byeVictoryPoints: null,
  averageByes: false,
  winsFirst: false,
  tieBreaks: [],
  awards: [],
  oneAwardEach: false,
  removedGameScores: [],
  removedEventScores: [],
};

export function scoringOf({ scoring }: { scoring: Scoring | null }): Scoring {
  return scoring ?? PLAIN_SCORING;
}

export function scoringWith(scoring: Scoring, { marginOf, margins, bonuses }: RoundTables): Scoring {
  return { ...scoring, marginOf, margins, bonuses };
}

/** The settings as they apply to the games of one round. */
export function inRound<Rules extends { scoring: Scoring | null }>(settings: Rules, round: number): Rules {
  const scoring = scoringOf(settings);
  const own = scoring.roundTables.find((each) => each.round === round);
  return own ? { ...settings, scoring: scoringWith(scoring, own) } : settings;
}

/** Whether no round uses the plain points for a win, a draw and a loss. */
export function isAllByMargins(scoring: Scoring): boolean {
  return [scoring, ...scoring.roundTables].every(({ margins }) => margins.length > 0);
}

export function isVoted({ kind }: EventScore): boolean {
  return kind !== 'judged';
}

export function isSecret(score: EventScore): boolean {
  return score.secret || isVoted(score);
}
