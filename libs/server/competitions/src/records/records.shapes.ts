import { ratingSchema, winRateSchema, settingsSchema } from '@sandtable/competition';
import { battleSummarySchema } from '@sandtable/server-battles';
import { connectionSchema, numberedPageSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { clubNameSchema, rulesetNameSchema, summarySchema } from '../views/competition.shapes';
import { gameViewSchema } from '../views/round.shapes';

const playerRatingSchema = ratingSchema
  .omit({ player: true })
  .extend({
    ruleset: rulesetNameSchema,
    rank: z.int().describe("Their place in the club's ratings."),
    wins: z.int().describe('Rated games won.'),
    draws: z.int().describe('Rated games drawn.'),
    losses: z.int().describe('Rated games lost.'),
  })
  .meta({ id: 'PlayerRating', description: "A player's Glicko-2 rating in one game, with its curve." });

const playerPlacingSchema = z
  .object({
    competition: summarySchema,
    place: z.int().describe('Their final place in their division.'),
    division: z.int().describe('Their division; 1 outside a league.'),
    of: z.int().describe('How many were placed in it.'),
  })
  .meta({ id: 'PlayerPlacing', description: 'Where a player finished a competition.' });

export const playerRecordSchema = z
  .object({
    id: z.string().describe("The player's id."),
    name: z.string().describe('Their name on the roster.'),
    club: clubNameSchema,
    ratings: z.array(playerRatingSchema).describe('One for each game that they have played.'),
    winRates: z.array(winRateSchema).describe('Their own, by scenario and side.'),
    playingIn: z
      .array(summarySchema)
      .describe('The unfinished competitions that they are in, the latest first.'),
    placings: z.array(playerPlacingSchema).describe('The latest first.'),
  })
  .meta({ id: 'PlayerRecord', description: 'What a player has done in competitions and rated friendlies.' });

const playedGameSchema = z
  .object({
    competition: summarySchema,
    game: gameViewSchema,
    side: gameViewSchema.shape.mySide.unwrap().describe('Which of the two they were.'),
  })
  .meta({ id: 'PlayedGame', description: "A game in a player's history." });

export const historySchema = connectionSchema('PlayedGame', playedGameSchema);

const ratingRowSchema = ratingSchema
  .omit({ history: true })
  .extend({ rank: z.int().describe('1 is the best.'), name: playerRecordSchema.shape.name })
  .meta({ id: 'RatingRow', description: "One line of a club's ratings." });

export const ratingConnectionSchema = connectionSchema('Rating', ratingRowSchema);

export const winRateTableSchema = z
  .object({ rows: z.array(winRateSchema).describe('By scenario and side.') })
  .meta({ id: 'WinRateTable', description: "How the sides fare in a club's games." });

const myGameSchema = z
  .object({
    competition: summarySchema,
    settings: settingsSchema.describe("The competition's, which say what to report."),
    game: gameViewSchema,
    todo: z.enum(['confirm', 'answerChallenge', 'takeSeat', 'play', 'wait']).meta({
      id: 'GameTask',
      description: 'What a game wants of its player. `wait` is for the opponent or an organiser.',
    }),
  })
  .meta({ id: 'MyGame', description: 'A game of the caller that has no result yet.' });

const promptSchema = z
  .object({
    competition: summarySchema,
    kind: z
      .enum(['chooseBoards', 'listReturned', 'listDue', 'factionDue'])
      .meta({ id: 'CompetitionPromptKind', description: 'What a competition wants of a player.' }),
    deadline: z.number().nullable().describe('When it is due, if there is a time.'),
  })
  .meta({
    id: 'CompetitionPrompt',
    description: 'Something that the caller has to do before they can play.',
  });

export const myGamesSchema = z
  .object({
    yourTurn: z.array(battleSummarySchema).describe('Battles that wait for the caller, the longest first.'),
    seatsOnOffer: z
      .array(battleSummarySchema)
      .describe("Battles in which somebody has offered the caller's seat again."),
    games: z.array(myGameSchema).describe('Their games in competitions, the soonest deadline first.'),
    checkIns: z.array(summarySchema).describe('Competitions that wait for them to check in.'),
    prompts: z.array(promptSchema).describe("A captain's choices, and army lists that are due or returned."),
  })
  .meta({ id: 'MyGames', description: 'All that waits for the caller.' });

export const rulesetQuerySchema = z.object({ ruleset: z.string().max(100).describe("A game's id.") });
export const ratingsQuerySchema = numberedPageSchema
  .pick({ first: true, after: true })
  .extend(rulesetQuerySchema.shape);

export type PlayerRecord = z.infer<typeof playerRecordSchema>;
export type PlayerRating = z.infer<typeof playerRatingSchema>;
export type PlayedGame = z.infer<typeof playedGameSchema>;
export type RatingRow = z.infer<typeof ratingRowSchema>;
export type WinRateTable = z.infer<typeof winRateTableSchema>;
export type MyGame = z.infer<typeof myGameSchema>;
export type MyGames = z.infer<typeof myGamesSchema>;
export type RulesetQuery = z.infer<typeof rulesetQuerySchema>;
export type RatingsQuery = z.infer<typeof ratingsQuerySchema>;
