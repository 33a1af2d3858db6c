import type { Format, TieBreak } from './settings';

/** What a format has and allows. Code asks these questions, and never which format it is. */
export interface FormatTraits {
  /** What one is called in a sentence. */
  noun: string;
  /** Each round is paired from the results before it, so a changed result outdates a draft. */
  pairsByResults: boolean;
  /** The organiser sets how many `rounds` there are, and a `topCut` may follow them. */
  hasSetRounds: boolean;
  /** Everybody is due in every round. Byes and missed rounds score, and there are half-point byes. */
  scoresByes: boolean;
  /** The main stage is a bracket. */
  isKnockout: boolean;
  /** A first loss leads to a second bracket, whose winner plays in a grand final. */
  hasLosersBracket: boolean;
  /** All play all, for so many `legs`, so the rounds to come are known. */
  hasFixtures: boolean;
  /** Players make their own games, each of which is a round. Sign-up stays open. */
  hasChallenges: boolean;
  hasDivisions: boolean;
  /** Players go up and down between divisions, for a next season. */
  hasPromotion: boolean;
  /** It is played over weeks, not in a hall: games get `daysPerRound`, and no tables. */
  hasDeadlines: boolean;
  /** Each round begins when the one before ends, and may be published then by itself. */
  hasWeeks: boolean;
  /** Places follow from points and tie-breaks. */
  ranksByPoints: boolean;
  /** Those that a new one is offered, where the settings' default would serve badly. */
  usualTieBreaks?: TieBreak[];
}

/** A format starts from this, and names only what it has. */
const NO_TRAITS: Omit<FormatTraits, 'noun'> = {
  pairsByResults: false,
  hasSetRounds: false,
  scoresByes: false,
  isKnockout: false,
  hasLosersBracket: false,
  hasFixtures: false,
  hasChallenges: false,
  hasDivisions: false,
  hasPromotion: false,
  hasDeadlines: false,
  hasWeeks: false,
  ranksByPoints: false,
};

const swiss: FormatTraits = {
  ...NO_TRAITS,
  noun: 'Swiss tournament',
  pairsByResults: true,
  hasSetRounds: true,
  scoresByes: true,
  ranksByPoints: true,
};

const roundRobin: FormatTraits = {
  ...NO_TRAITS,
  noun: 'round robin',
  hasFixtures: true,
  ranksByPoints: true,
  // Everybody's schedule is equally strong.
  usualTieBreaks: ['headToHead', 'sonnebornBerger', 'victoryPoints'],
};

const knockout: FormatTraits = {
  ...NO_TRAITS,
  noun: 'knockout',
  pairsByResults: true,
  isKnockout: true,
};

const doubleElimination: FormatTraits = {
  ...knockout,
  noun: 'double-elimination knockout',
  hasLosersBracket: true,
};

const league: FormatTraits = {
  ...roundRobin,
  noun: 'league',
  hasDivisions: true,
  hasPromotion: true,
  hasDeadlines: true,
  hasWeeks: true,
};

const ladder: FormatTraits = {
  ...NO_TRAITS,
  noun: 'ladder',
  hasChallenges: true,
  hasDivisions: true,
  hasDeadlines: true,
};

const TRAITS: Record<Format, FormatTraits> = {
  swiss,
  roundRobin,
  knockout,
  doubleElimination,
  league,
  ladder,
};

/** The part of `formatOf` that brings no pairing with it, for a page. */
export function traitsOf(format: Format): FormatTraits {
  return TRAITS[format];
}
