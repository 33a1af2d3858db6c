import {
  bracketRoundSchema,
  factionWinRateSchema,
  formatSchema,
  placingSchema,
  standingSchema,
  tieSchema,
  warningSchema,
  winRateSchema,
} from '@sandtable/competition';
import { visibilitySchema } from '@sandtable/server-identity';
import { connectionSchema, forwardPageSchema, linkSchema, revisionField } from '@sandtable/server-platform';
import { z } from 'zod';
import { clubGameSchema } from '../model/club-game.shapes';
import { statusSchema } from '../model/common.shapes';
import { planSchema } from '../model/plan.shapes';
import { armiesSchema } from './army.shapes';
import { entryStatusSchema, waitingEntrySchema } from './entry.shapes';
import { scoringFields } from '../model/scoring.shapes';
import { entrantViewSchema, fixtureRoundSchema, gameViewSchema, roundViewSchema } from './round.shapes';
import { matchViewSchema, teamViewSchema } from './team.shapes';

export const clubNameSchema = z
  .object({
    id: z.string().describe("The club's id."),
    name: z.string().describe('Its name.'),
    isSample: z.boolean().describe('True for the sample club.'),
  })
  .meta({ id: 'ClubName', description: 'Names a club.' });

export const rulesetNameSchema = z
  .object({ id: z.string().describe("The game's id."), name: z.string().describe('Its title.') })
  .meta({ id: 'RulesetName', description: 'Names a game.' });

export const summarySchema = z
  .object({
    id: z.string().describe("The competition's id."),
    name: z.string().describe('Its title.'),
    club: clubNameSchema,
    ruleset: rulesetNameSchema,
    format: formatSchema,
    status: statusSchema,
    visibility: visibilitySchema,
    venue: planSchema.shape.venue,
    startsAt: planSchema.shape.startsAt,
    checkInOpen: z.boolean().describe('Whether players can check themselves in.'),
    entrantCount: z.int().describe('Those who have not dropped.'),
    doubles: z.boolean().describe('Whether each entrant is a pair of players.'),
    currentRound: z.int().describe('The latest published round; 0 before the first.'),
    link: linkSchema,
  })
  .meta({ id: 'CompetitionSummary', description: 'A competition in a list.' });

const nextStepSchema = z
  .object({
    round: z.int().describe('The number to give to `pairRound`.'),
    canPair: z.boolean().describe('Whether that round can be paired now.'),
    obstacle: z.string().nullable().describe('Why not, as a sentence.'),
    canFinish: z.boolean().describe('Whether every published game has its result.'),
    isComplete: z.boolean().describe('Whether every planned round has been played.'),
  })
  .meta({ id: 'NextStep', description: 'What an organiser can do next.' });

export const standingRowSchema = standingSchema
  .extend({ entrant: entrantViewSchema })
  .meta({ id: 'StandingRow', description: 'One line of the standings.' });

const finalPlacingSchema = placingSchema
  .extend({ entrant: entrantViewSchema })
  .meta({ id: 'FinalPlacing', description: 'Where a player finished.' });

export const competitionSchema = summarySchema
  .extend({
    version: z.int().describe('Goes up with each change.'),
    revision: revisionField('its plan alone', '`updateCompetition`'),
    description: planSchema.shape.description,
    plan: planSchema,
    game: clubGameSchema,
    plannedRounds: z.int().nullable().describe('With any cut. Null for a ladder.'),
    canOrganise: z.boolean().describe('Whether the caller organises for its club.'),
    canSignUp: z.boolean().describe('Whether the caller can enter themselves now.'),
    entry: entryStatusSchema,
    waitingList: z.array(waitingEntrySchema).describe('In order. The first takes the next free place.'),
    me: entrantViewSchema.nullable().describe("The key's entrant, or else the caller's own."),
    myGames: z.array(gameViewSchema).describe('Their published games, the latest first.'),
    challengeable: z.array(z.string()).describe('Ladder: the ids of the entrants whom they may challenge.'),
    warnings: z.array(warningSchema).describe('About the set-up, and ties to settle. For organisers.'),
    ties: z
      .array(tieSchema)
      .describe('For organisers, once every result is in: what `settleTie` can decide.'),
    nextStep: nextStepSchema,
    calendarLink: linkSchema.describe(
      "An iCalendar feed, with an entrant's own games. Its key is this reader's, and opens nothing else.",
    ),
    hallLink: linkSchema
      .nullable()
      .describe('For organisers to show in the hall. Its key reads the competition, and claims an entrant.'),
    claimsOpen: z.boolean().describe("Whether the hall's link gives out names now."),
    widgetKey: z
      .string()
      .nullable()
      .describe('For organisers to put in a public page. It reads the competition, and opens no battle.'),
    entrants: z.array(entrantViewSchema).describe('In order of entry, with those who dropped.'),
    rounds: z
      .array(roundViewSchema)
      .describe('In order. Only organisers get a draft. On a ladder, each challenge is a round.'),
    fixtures: z.array(fixtureRoundSchema).describe('Round robin and league: the rounds not yet published.'),
    standings: z.array(standingRowSchema).describe('By division and place. On a ladder, its order.'),
    teams: z
      .array(teamViewSchema)
      .describe('As they were formed. With teams, the bracket, fixtures and ties hold their ids.'),
    teamStandings: z
      .array(standingSchema)
      .describe("Each line's `entrant` is a team, and its games are matches."),
    teamSize: z.int().nullable().describe('Null where single players are paired.'),
    myTeam: teamViewSchema.nullable().describe('The team of `me`.'),
    teamsToJoin: z
      .array(teamViewSchema)
      .describe('Those with room, while `me` has no team and may join one.'),
    myMatches: z
      .array(matchViewSchema)
      .describe("The viewer's match in the latest round, and any still being paired."),
    bracket: z.array(bracketRoundSchema).describe('The knockout, with rounds to come. Empty without one.'),
    placings: z.array(finalPlacingSchema).describe('Empty until it is finished.'),
    armies: armiesSchema,
    factionWinRates: z
      .array(factionWinRateSchema)
      .describe('The best first. Empty while factions are secret.'),
    ...scoringFields,
    winRates: z.array(winRateSchema).describe('By scenario or mission, and side.'),
  })
  .meta({ id: 'Competition', description: 'A tournament, a league or a ladder, as one viewer reads it.' });

export const standingsSchema = competitionSchema
  .pick({ standings: true, teams: true, teamStandings: true, bracket: true, placings: true })
  .meta({ id: 'CompetitionStandings', description: 'How the players stand.' });

export const competitionConnectionSchema = connectionSchema('Competition', summarySchema);

export const comingSchema = z
  .object({ competitions: z.array(summarySchema).describe('Soonest first.') })
  .meta({ id: 'ComingCompetitions', description: 'Public competitions that are still to come.' });
export type Coming = z.infer<typeof comingSchema>;

export const versionSchema = z
  .object({ id: summarySchema.shape.id, version: competitionSchema.shape.version })
  .meta({ id: 'CompetitionVersion', description: 'Says that a competition should be read again.' });

export const keySchema = z.object({
  key: z.string().max(200).optional().describe("The key in an entrant's or the hall's link, or a widget's."),
});

export const listingSchema = forwardPageSchema.extend({
  club: z.string().max(100).optional().describe("Only this club's."),
});

export const calendarQuerySchema = z.object({
  key: keySchema.shape.key.describe("The key in the calendar's link."),
  entrant: z.string().max(100).optional().describe("Names this entrant's opponents and tables."),
});

export type CompetitionSummary = z.infer<typeof summarySchema>;
export type CompetitionView = z.infer<typeof competitionSchema>;
export type StandingsView = z.infer<typeof standingsSchema>;
export type NextStep = z.infer<typeof nextStepSchema>;
export type Version = z.infer<typeof versionSchema>;
export type Listing = z.infer<typeof listingSchema>;
export type CalendarQuery = z.infer<typeof calendarQuerySchema>;
