// What an organiser can add to plain points for a win, a draw and a loss.
import * as z from 'zod';
import { SCORING_LIMITS, LAST_ROUND_WITH_TABLES } from './limits';
import { awardSchema, measureSchema, scoreKey, scoreName } from './measures';
import { LARGEST_SCORE } from './limits';

const amount = z.number().min(-LARGEST_SCORE).max(LARGEST_SCORE);
const positive = z.number().positive().max(LARGEST_SCORE);
const points = z.number().min(-1000).max(1000).multipleOf(0.01);
const named = {
  key: scoreKey.describe('Its values are kept under this, whatever its name.'),
  name: scoreName,
};

const gameScoreSchema = z
  .object({
    ...named,
    max: positive.nullable().default(null).describe('The most in one game. With it, the least is 0.'),
    bye: amount
      .nullable()
      .default(null)
      .describe("For a bye or a win by forfeit. Null is the player's average."),
  })
  .meta({ id: 'GameScore', description: 'A figure that each player reports with a result.' });

const eventScoreSchema = z
  .object({
    ...named,
    kind: z
      .enum(['judged', 'opponentMark', 'favouriteOpponent', 'favouriteEntrant'])
      .meta({ id: 'EventScoreKind', description: 'Who gives an event score, and how.' })
      .default('judged'),
    max: positive.default(10).describe("The highest mark: a judge's, or an opponent's for one game."),
    choices: z
      .array(points.positive())
      .min(1)
      .max(SCORING_LIMITS.choices)
      .default([1])
      .describe('In a vote for a favourite: what the first choice is worth, the second, and so on.'),
    secret: z
      .boolean()
      .default(true)
      .describe('Whether it is hidden until the scores are shown. Votes always are.'),
    inStandings: z
      .boolean()
      .default(false)
      .describe("Whether it is added to the standings' points, once it is public."),
  })
  .meta({ id: 'EventScore', description: 'A figure that each entrant has once, for the whole event.' });

const marginSchema = z
  .object({
    from: amount.min(0).describe('The least lead that this row takes.'),
    leader: points.describe('The points of the player who leads.'),
    trailer: points.describe("The other player's."),
    isDraw: z.boolean().default(false).describe('Whether such a game counts as drawn.'),
  })
  .meta({ id: 'Margin', description: 'One row of a table that turns a lead into points.' });

const bonusSchema = z
  .object({
    score: scoreKey.describe("`victoryPoints`, or a game score's key."),
    aspect: z
      .enum(['for', 'against', 'difference', 'ratio'])
      .meta({ id: 'BonusAspect', description: "Which of a game's figures earns a bonus." })
      .default('for'),
    after: z
      .array(
        z
          .enum(['win', 'draw', 'loss'])
          .meta({ id: 'PlayedOutcome', description: 'How a game went for one player.' }),
      )
      .min(1)
      .max(3)
      .default(['win', 'draw', 'loss'])
      .describe('The outcomes after which it is earned.'),
    each: points.default(1).describe('With no steps: the points for each one of the figure.'),
    per: positive.nullable().default(null).describe('Counts only each full so many of the figure.'),
    cap: points.positive().nullable().default(null).describe('The most that it gives or takes in a game.'),
    steps: z
      .array(
        z
          .object({
            from: amount.describe('The least figure that earns it.'),
            points: points.describe('What it earns.'),
          })
          .meta({ id: 'BonusStep', description: 'One row of a table that turns a figure into points.' }),
      )
      .max(SCORING_LIMITS.rows)
      .default([])
      .describe('In rising order. The highest that is reached counts, in place of `each`.'),
    fromOpponent: z.boolean().default(false).describe('Whether the opponent loses as many.'),
  })
  .meta({ id: 'GameBonus', description: "Points that a score adds to a game's." });

const pointTables = {
  marginOf: scoreKey.default('victoryPoints').describe('The score whose lead `margins` reads.'),
  margins: z
    .array(marginSchema)
    .max(SCORING_LIMITS.rows)
    .default([])
    .describe(
      'In rising order from 0. They give the outcome, and replace the points for a win, draw and loss.',
    ),
  bonuses: z.array(bonusSchema).max(SCORING_LIMITS.bonuses).default([]).describe('For games really played.'),
};

const roundTablesSchema = z
  .object({
    round: z.int().min(1).max(LAST_ROUND_WITH_TABLES).describe("The round's number."),
    ...pointTables,
  })
  .meta({
    id: 'RoundTables',
    description: "One round's margins and bonuses, in place of all the usual ones.",
  });

const gameScores = z.array(gameScoreSchema).max(SCORING_LIMITS.scores).default([]);
const eventScores = z.array(eventScoreSchema).max(SCORING_LIMITS.scores).default([]);
const REMOVED = 'Those that were removed while they had values, which are kept. The server fills this in.';

export const scoringSchema = z
  .object({
    gameScores: gameScores.describe('What is reported with each result, beside victory points.'),
    eventScores: eventScores.describe("Judges' marks and players' votes."),
    ...pointTables,
    roundTables: z
      .array(roundTablesSchema)
      .max(SCORING_LIMITS.rounds)
      .default([])
      .describe('For rounds that are scored their own way.'),
    mostPoints: points
      .nullable()
      .default(null)
      .describe('The most for a game that is played, with its bonuses.'),
    forfeitWin: points
      .nullable()
      .default(null)
      .describe('For a win by forfeit. Null is a win, or the widest margin.'),
    byeVictoryPoints: amount
      .nullable()
      .default(null)
      .describe("For a bye or a win by forfeit. Null is the player's average."),
    averageByes: z
      .boolean()
      .default(false)
      .describe("Whether a bye scores the player's average game, once they have played."),
    winsFirst: z
      .boolean()
      .default(false)
      .describe('Whether to rank and pair by wins, and only then by points.'),
    tieBreaks: z
      .array(
        measureSchema
          .extend({
            position: z.int().min(1).max(50).describe('Its place among all the tie-breaks, from 1.'),
          })
          .meta({ id: 'ScoreTieBreak', description: 'A score that parts players who are level.' }),
      )
      .max(SCORING_LIMITS.tieBreaks)
      .default([])
      .describe("They go in among the settings' own `tieBreaks`."),
    awards: z.array(awardSchema).max(SCORING_LIMITS.awards).default([]).describe('The weightiest first.'),
    oneAwardEach: z
      .boolean()
      .default(false)
      .describe('Whether an award passes over the winners of those before it.'),
    removedGameScores: gameScores.describe(REMOVED),
    removedEventScores: eventScores.describe(REMOVED),
  })
  .meta({
    id: 'Scoring',
    description:
      'Named scores, and how they make points, tie-breaks and awards. Left out of a plan, it stays as it is.',
  });

export type Scoring = z.infer<typeof scoringSchema>;
export type GameScore = z.infer<typeof gameScoreSchema>;
export type EventScore = z.infer<typeof eventScoreSchema>;
export type Margin = z.infer<typeof marginSchema>;
export type Bonus = z.infer<typeof bonusSchema>;

export type RoundTables = z.infer<typeof roundTablesSchema>;
