import { z } from 'zod';
import { standingRowSchema } from './competition.shapes';
import { entrantViewSchema, gameViewSchema } from './round.shapes';
import { matchViewSchema, teamViewSchema } from './team.shapes';

const MOST_ROWS = 256;
const USUAL_ROWS = 50;

export const windowSchema = z.object({
  search: z.string().max(100).default(''),
  offset: z.int().min(0).default(0),
  first: z.int().min(0).max(MOST_ROWS).default(USUAL_ROWS),
});

/** GraphQL has checked it against its enum. */
const only = z.string().optional();

export const entrantWindowSchema = windowSchema.extend({ only });

export const nameWindowSchema = windowSchema.extend({ paired: z.boolean().default(false) });

export const gameWindowSchema = windowSchema.extend({
  round: z.int().optional(),
  entrant: z.string().max(100).optional(),
  only,
});

const pageSchema = z.object({
  total: z.int().describe('How many match, on all pages together.'),
  offset: z.int().describe('How many come before this page. Past the end, the last page is given.'),
});

export const entrantPageSchema = pageSchema
  .extend({ entrants: z.array(entrantViewSchema).describe('In order of entry.') })
  .meta({ id: 'EntrantPage', description: "Some of a competition's entrants." });

export const standingsPageSchema = pageSchema
  .extend({ lines: z.array(standingRowSchema).describe('By division and place.') })
  .meta({ id: 'StandingsPage', description: "Some lines of a competition's standings." });

const nameLineSchema = z
  .object({
    entrant: entrantViewSchema,
    game: gameViewSchema.nullable().describe('Their game in the latest published round.'),
  })
  .meta({ id: 'NameLine', description: 'An entrant, and where they play.' });

export const namePageSchema = pageSchema
  .extend({ lines: z.array(nameLineSchema).describe('In the order of their names.') })
  .meta({ id: 'NamePage', description: 'Some entrants, as a hall looks for them.' });

export const gamePageSchema = pageSchema
  .extend({
    games: z.array(gameViewSchema).describe('The latest round first, then by table, with byes last.'),
    matches: z
      .array(matchViewSchema)
      .describe('For one round between teams, the page counts matches, and `games` are their boards.'),
    unpaired: z.array(entrantViewSchema).describe('For a draft: who could be paired, and is not.'),
    unpairedTeams: z.array(teamViewSchema).describe('Likewise, between teams.'),
    standings: z.array(standingRowSchema).describe("For a draft: the lines of this page's players."),
  })
  .meta({ id: 'GamePage', description: "Some of a competition's games." });

export type Window = z.infer<typeof windowSchema>;
export type EntrantWindow = z.infer<typeof entrantWindowSchema>;
export type NameWindow = z.infer<typeof nameWindowSchema>;
export type GameWindow = z.infer<typeof gameWindowSchema>;
export type Page = z.infer<typeof pageSchema>;
export type EntrantPage = z.infer<typeof entrantPageSchema>;
export type StandingsPage = z.infer<typeof standingsPageSchema>;
export type NamePage = z.infer<typeof namePageSchema>;
export type GamePage = z.infer<typeof gamePageSchema>;

export const countsSchema = z
  .object({
    entrants: z.int().describe('With those who have dropped.'),
    divisions: z.array(z.int()).describe('Those that have an entrant, in order.'),
    hallNames: z.int().describe("Names that the hall's link could give out, or has given."),
    hasScorecards: z.boolean().describe('Whether `scorecards` has anything for this reader.'),
    voters: z.int().describe('For organisers: how many have voted or given a mark.'),
  })
  .meta({ id: 'CompetitionCounts', description: "Figures about a competition's entrants." });
export type Counts = z.infer<typeof countsSchema>;

export const myStandingSchema = z
  .object({
    place: z.int().describe('In their division.'),
    points: z.number().describe('Their points.'),
    afterRound: z.int().nullable().describe('The last round that counts, while a later one is being played.'),
  })
  .meta({ id: 'MyStanding', description: 'How an entrant stands, or their team.' });
export type MyStanding = z.infer<typeof myStandingSchema>;
