// Apart from the schemas, so that a page can use them without downloading zod.
export const MOST_ENTRANTS = 4096;

export const LONGEST_NAME = 80;

export const LARGEST_TEAM = 10;

export const MOST_ARMY_POINTS = 1_000_000;

export const LARGEST_SCORE = 1_000_000;

export const MOST_AWARD_PARTS = 12;

/** docs/host/limits.md states each of these. */
export const SCORING_LIMITS = {
  scores: 12,
  rows: 40,
  bonuses: 12,
  tieBreaks: 12,
  awards: 20,
  choices: 5,
  rounds: 12,
};

/** No format has set rounds beyond this. */
export const LAST_ROUND_WITH_TABLES = 50;
