import * as z from 'zod';
import { scoreKey, type Measure } from './measures';
import { SCORING_LIMITS } from './limits';
import type { Settings } from './settings';
import { LONGEST_NAME } from './limits';
import { GAME_SIDES } from './side-names';

const label = z.string().trim().min(1).max(LONGEST_NAME);

export const entrantSchema = z.object({
  id: z.string().describe('Identifies the entrant.'),
  name: label.describe("The player's name."),
  club: label.nullable().describe('The club or team, for keeping club-mates apart.'),
  side: label.nullable().describe('The side that the player brings an army for, if only one.'),
  rating: z.number().min(0).max(10_000).nullable().describe('The rating used for seeding.'),
  division: z.int().min(1).max(100).describe('The division in a league; 1 is the highest.'),
  active: z.boolean().describe('Whether to pair the player. False after a drop, and until a return.'),
});

const outcomeSchema = z
  .enum(['firstWon', 'secondWon', 'draw', 'firstForfeited', 'secondForfeited', 'bothForfeited'])
  .meta({ id: 'GameOutcome', description: 'How a game of a competition ended.' });

const victoryPoints = z.number().min(-1_000_000).max(1_000_000).default(0);

export const resultSchema = z
  .object({
    outcome: outcomeSchema,
    firstVictoryPoints: victoryPoints.describe("The first player's victory points."),
    secondVictoryPoints: victoryPoints.describe("The second player's victory points."),
    scores: z
      .array(
        z
          .object({
            score: scoreKey.describe("A game score's key."),
            first: victoryPoints.describe("The first player's figure."),
            second: victoryPoints.describe("The second player's figure."),
          })
          .meta({ id: 'ResultScore', description: "Both players' figures for a named score." }),
      )
      .max(2 * SCORING_LIMITS.scores)
      .nullish()
      .describe(
        'The named scores. Any that it lacks is 0. Left out of a confirmation or a ruling, they stay as they are.',
      ),
  })
  .meta({ id: 'GameResult', description: 'The result of a game of a competition.' });

export const gameSchema = z.object({
  number: z
    .int()
    .min(1)
    .describe('Identifies the game in its round. In a knockout, its place in the bracket.'),
  first: z.string().describe('The entrant who plays the first side, or who has the bye.'),
  second: z.string().nullable().describe('The entrant who plays the second side. Null for a bye.'),
  table: z.int().min(1).nullable().describe('Where it is played. Null when it needs no table.'),
  result: resultSchema
    .nullable()
    .describe(
      'The result that counts. Null until there is one, and for a full bye. A half-point bye is a draw.',
    ),
});

export const gameSideSchema = z
  .enum(GAME_SIDES)
  .meta({ id: 'Corner', description: "One of a game's two players. In a battle, the first is blue." });

const stageSchema = z
  .enum(['main', 'cut'])
  .meta({ id: 'CompetitionStage', description: 'The main stage, or the knockout that follows a Swiss.' });

export const roundSchema = z.object({
  number: z.int().min(1).describe('Counts from 1 through all stages. On a ladder each challenge is a round.'),
  stage: stageSchema,
  seeds: z
    .array(z.string())
    .describe(
      'The order of the entrants, fixed by the first round of a stage. Empty in other rounds, and in a Swiss.',
    ),
  games: z.array(gameSchema).describe('The games and byes. An entrant who is in none missed the round.'),
});

export const warningSchema = z
  .object({
    kind: z
      .enum([
        'setUp',
        'rematch',
        'repeatBye',
        'scoreGap',
        'sameSide',
        'sideBalance',
        'clubMates',
        'repeatTable',
        'field',
        'bracket',
        'tie',
      ])
      .meta({ id: 'PairingWarningKind', description: 'What a warning is about.' }),
    message: z.string().describe('The warning, as a sentence.'),
    entrants: z.array(z.string()).describe('The entrants whom it concerns.'),
  })
  .meta({ id: 'PairingWarning', description: 'Something that an organiser should know before going on.' });

export const tieSchema = z
  .object({
    message: z.string().describe('Who is level, and what is at stake, as a sentence.'),
    entrants: z
      .array(z.string())
      .describe('Those who are level, in the order in which they would go through.'),
    chosen: z
      .boolean()
      .describe('Whether an organiser chose that order. Otherwise it is the starting order.'),
  })
  .meta({
    id: 'Tie',
    description: 'Players who are level on everything at a cut, a promotion or a relegation.',
  });

/** What an organiser has decided about one entrant. */
export const entrantRulingsSchema = z.object({
  /** Among players who are level on everything, the lowest comes first. */
  tieRank: z.int().min(1).max(1_000_000).nullable().default(null),
  /** The Swiss rounds to come that they sit out, for the points of a draw. */
  halfPointByes: z.array(z.int().min(1).max(50)).max(50).default([]),
});

/** What `withScorecards` works out. A secret score is missing until it is shown. */
interface EntrantTotals {
  adjustments?: { inStandings: number; other: number; forTeam?: number };
  eventScores?: { score: string; value: number }[];
  /** Of a team: what its players have between them. */
  figures?: (Measure & { value: number | null })[];
}

export type Tie = z.infer<typeof tieSchema>;
export type Entrant = z.infer<typeof entrantSchema> &
  Partial<z.infer<typeof entrantRulingsSchema>> &
  EntrantTotals;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Game = z.infer<typeof gameSchema>;
export type GameSide = z.infer<typeof gameSideSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Warning = z.infer<typeof warningSchema>;

/** All that the logic needs to know. */
export interface Competition {
  settings: Settings;
  /** Decides whatever is left to chance, so that a pairing can be repeated. */
  seed: number;
  /** In order of entry, those who dropped included. */
  entrants: readonly Entrant[];
  /** The published rounds, in order. */
  rounds: readonly Round[];
}
