import * as z from 'zod';
import { measureSchema } from './measures';
import { tieBreakSchema } from './settings';

const count = (description: string): z.ZodInt => z.int().describe(description);

export const standingSchema = z
  .object({
    entrant: z.string().describe('Whose line it is.'),
    place: count('The place in the division. Players who cannot be parted share one.'),
    division: count('The division; 1 outside a league.'),
    points: z.number().describe('The points scored.'),
    adjustment: z.number().describe('How many of them come from bonuses, penalties and event scores.'),
    roundsWon: count('Wins, with full byes and wins by forfeit.'),
    played: count('Games really played.'),
    wins: count('Games played and won.'),
    draws: count('Games drawn.'),
    losses: count('Games played and lost.'),
    byes: count('Byes.'),
    forfeitWins: count('Games that the opponent forfeited.'),
    forfeits: count('Games forfeited.'),
    missed: count('Swiss rounds in which the player was not paired.'),
    tieBreaks: z
      .array(
        z
          .object({ kind: tieBreakSchema, value: z.number().describe('More is better.') })
          .meta({ id: 'TieBreakValue', description: "A player's figure for one tie-break." }),
      )
      .describe("Those of the settings' own `tieBreaks`, in order."),
    allTieBreaks: z
      .array(
        measureSchema
          .extend({
            value: z
              .number()
              .nullable()
              .describe('More is better, unless it is `against`. Null while it is secret.'),
          })
          .meta({ id: 'MeasuredValue', description: "A player's figure for a tie-break of any kind." }),
      )
      .describe("Every tie-break in order, with the scoring's."),
    movement: z
      .enum(['promoted', 'relegated'])
      .meta({ id: 'DivisionMovement', description: 'Where a place in a league leads next season.' })
      .nullable(),
  })
  .meta({ id: 'StandingLine', description: 'One line of the standings.' });

export const placingSchema = z
  .object({
    entrant: z.string().describe('Who is placed.'),
    place: count('The place, counting any knockout first.'),
    division: count('The division; 1 outside a league.'),
  })
  .meta({ id: 'Placing', description: 'Where a player finishes, as things stand.' });

const bracketPlaceSchema = z
  .object({ entrant: z.string().describe('Who it is.'), seed: count('1 is the top seed.') })
  .meta({ id: 'BracketPlace', description: 'A player in a bracket.' });

const bracketPartSchema = z
  .enum(['main', 'thirdPlace', 'losers', 'grandFinal', 'secondFinal'])
  .meta({ id: 'BracketPart', description: 'The part of a bracket that a match belongs to.' });

const bracketSourceSchema = z
  .object({
    takes: z
      .enum(['winner', 'loser'])
      .meta({ id: 'BracketExit', description: 'Which player of a match is meant.' }),
    round: count("The earlier match's round."),
    game: count('Its number in that round.'),
  })
  .meta({
    id: 'BracketSource',
    description: 'The earlier match that sends a player. Null in the first round.',
  });

const bracketMatchSchema = z
  .object({
    game: count("The game's number. In the main part, matches 2n-1 and 2n feed match n of the next round."),
    part: bracketPartSchema,
    name: z.string().describe('Such as "Semi-finals", "Third place" or "Losers’ round 2".'),
    upperFrom: bracketSourceSchema.nullable(),
    lowerFrom: bracketSourceSchema.nullable(),
    upper: bracketPlaceSchema.nullable().describe('Null while unknown, or if nobody comes.'),
    lower: bracketPlaceSchema.nullable().describe('Null while unknown, or if nobody comes.'),
    winner: z.string().nullable().describe('The entrant who goes on.'),
    decidedBy: z
      .enum(['play', 'victoryPoints', 'seed', 'forfeit', 'bye'])
      .meta({ id: 'BracketDecision', description: 'What settled a match. Null while it is open.' })
      .nullable(),
  })
  .meta({ id: 'BracketMatch', description: 'One match of a bracket, played or to come.' });

export const bracketRoundSchema = z
  .object({
    round: count("The round's number in the competition."),
    name: z.string().describe('Such as "Semi-finals".'),
    matches: z.array(bracketMatchSchema).describe('From top to bottom, the main part first.'),
  })
  .meta({ id: 'BracketRound', description: 'One round of a bracket.' });

const ratingFields = {
  rating: z.number().describe('The Glicko-2 rating; a newcomer has their starting rating, or else 1500.'),
  deviation: z.number().describe('How uncertain it is; a newcomer has 350.'),
  volatility: z.number().describe('How erratic the results are.'),
};

export const ratingSchema = z
  .object({
    player: z.string().describe('Whose rating it is.'),
    ...ratingFields,
    games: count('Rated games played.'),
    provisional: z.boolean().describe('Whether it is still too uncertain to rely on.'),
    history: z
      .array(
        z
          .object({
            game: z.string().describe('The game that led to it.'),
            at: z.number().describe('When, in milliseconds since 1970.'),
            ...ratingFields,
            change: z.number().describe('What the game added to the rating.'),
          })
          .meta({ id: 'RatingPoint', description: 'A rating just after a game.' }),
      )
      .describe('The rating after each game, the earliest first.'),
  })
  .meta({ id: 'GlickoRating', description: "A player's rating in one ruleset." });

export const winRateSchema = z
  .object({
    scenario: z.string().describe('The scenario.'),
    side: z.string().describe('The side.'),
    games: count('Games really played.'),
    wins: count('Games that this side won.'),
    draws: count('Games drawn.'),
    losses: count('Games that this side lost.'),
    winRate: z.number().describe('Wins as a share of games, from 0 to 1.'),
  })
  .meta({ id: 'WinRate', description: 'How one side fares in one scenario.' });

export type Standing = z.infer<typeof standingSchema>;
export type Placing = z.infer<typeof placingSchema>;
export type BracketPart = z.infer<typeof bracketPartSchema>;
export type BracketPlace = z.infer<typeof bracketPlaceSchema>;
export type BracketMatch = z.infer<typeof bracketMatchSchema>;
export type BracketRound = z.infer<typeof bracketRoundSchema>;
export type Rating = z.infer<typeof ratingSchema>;
export type WinRate = z.infer<typeof winRateSchema>;
