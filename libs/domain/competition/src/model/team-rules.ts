import * as z from 'zod';
import { LARGEST_TEAM, SCORING_LIMITS } from './limits';
import { measureSchema } from './measures';
import { pointsFor } from './points-field';

const bound = z.number().min(0).max(10_000).multipleOf(0.01).nullable().default(null);

export const teamRulesSchema = z
  .object({
    size: z
      .int()
      .min(1)
      .max(LARGEST_TEAM)
      .default(3)
      .describe('How many boards a match has. 1 makes it a competition of single players again.'),
    boards: z
      .enum(['order', 'lot', 'captains'])
      .meta({ id: 'BoardPairing', description: 'How the players of two teams are set against each other.' })
      .default('order'),
    matchScore: z
      .enum(['gamePoints', 'boardsWon'])
      .meta({ id: 'MatchScoring', description: "What a board adds to its team's score in the match." })
      .default('gamePoints'),
    margin: z
      .number()
      .min(0)
      .max(10_000)
      .default(0)
      .describe('The lead that a team needs to win a match. With 0, any lead wins.'),
    leastScore: bound.describe("The least that a team's score in a match counts as, unless it forfeits."),
    mostScore: bound.describe('The most that it counts as. Who won goes by the whole scores.'),
    win: pointsFor(2, 'Match points for a win, or for a bye in a Swiss round.'),
    draw: pointsFor(1, 'Match points for a draw.'),
    loss: pointsFor(0, 'Match points for a match played and lost.'),
    rankBy: z
      .enum(['matchPoints', 'totalScore'])
      .meta({ id: 'TeamRanking', description: 'What teams are ranked and paired by.' })
      .default('matchPoints'),
    tieBreaks: z
      .array(measureSchema)
      .max(SCORING_LIMITS.tieBreaks)
      .nullable()
      .default(null)
      .describe(
        "In order. `matchScore`, `matchesWon`, `strengthOfSchedule`, `buchholz`, `sonnebornBerger` and `headToHead` measure matches. `points`, `wins`, `victoryPoints` and named scores add up the players'. Null is the usual ones.",
      ),
  })
  .meta({ id: 'TeamRules', description: 'How teams meet, and what their matches are worth.' });

export type TeamRules = z.infer<typeof teamRulesSchema>;
