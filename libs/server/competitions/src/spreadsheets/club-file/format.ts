import {
  entrantRulingsSchema,
  entrantSchema,
  gameSchema,
  MOST_ENTRANTS,
  resultSchema,
  roundSchema,
} from '@sandtable/competition';
import {
  CLUB_LIMITS,
  clubDetailsSchema,
  playerDetailsSchema,
  visibilitySchema,
} from '@sandtable/server-identity';
import { z } from 'zod';
import { COMPETITION_LIMITS } from '../../limits';
import { clubGameDetailsSchema, GAME_LIMITS } from '../../model/club-game.shapes';
import { reasonSchema } from '../../model/common.shapes';
import { friendlyResultSchema } from '../../model/friendly-result';
import { planSchema, roundScenarioSchema, timeSchema } from '../../model/plan.shapes';
import { RANKING_LIMITS, rankingPlanSchema } from '../../rankings/rankings.shapes';
import { summarySchema } from '../../views/competition.shapes';
import { gameViewSchema } from '../../views/round.shapes';
import { competitionExtras, count, entrantExtras, id, ordinal, roundExtras } from './event-format';

export const CLUB_FORMAT = 'sandtable-club';
export const CLUB_FORMAT_VERSION = 2;
export const AUDIT_LINES_A_PART = 2000;

const corner = gameViewSchema.shape.mySide.unwrap();

const title = z.string().max(1000);

const filedFriendly = z.object({
  ruleset: z.string().max(100),
  first: id,
  second: id,
  rated: z.boolean(),
  playedWith: z.object({ name: title, firstSide: title, secondSide: title }).nullable(),
  clubNight: z.object({ startsAt: timeSchema, place: title }).nullable(),
  battleId: id.nullable(),
  firstSays: friendlyResultSchema.nullable(),
  secondSays: friendlyResultSchema.nullable(),
  result: z.object({ outcome: friendlyResultSchema, decidedAt: timeSchema }).nullable(),
  createdAt: timeSchema,
});

/** `club.json`, which also lists the other parts, so that none can go missing unnoticed. */
export const clubPartSchema = z.object({
  format: z.literal(CLUB_FORMAT),
  version: z.literal([1, CLUB_FORMAT_VERSION]),
  club: clubDetailsSchema,
  /** The place on the roster of the owner who made the file. */
  exporter: id.nullable(),
  players: z.array(playerDetailsSchema.extend({ id })).max(CLUB_LIMITS.players),
  competitions: z.array(id),
  battles: z.array(z.object({ id, visibility: visibilitySchema })),
  auditParts: count,
  games: z
    .array(z.object({ id, ...clubGameDetailsSchema.shape }))
    .max(GAME_LIMITS.games)
    .default([]),
  rankings: z
    .array(z.object({ createdAt: timeSchema, plan: rankingPlanSchema }))
    .max(RANKING_LIMITS.rankings)
    .default([]),
  friendlies: z.array(filedFriendly).default([]),
  /** A JPEG or a PNG in base64. */
  badge: z.string().nullable().default(null),
});

const filedEntrant = entrantSchema.pick({ club: true, side: true, rating: true, division: true }).extend({
  id,
  playerId: id,
  dropped: z.boolean(),
  checkedIn: z.boolean(),
  place: ordinal.nullable(),
  ...entrantRulingsSchema.shape,
  ...entrantExtras,
});

const filedGame = gameSchema.extend({
  number: ordinal,
  first: id,
  second: id.nullable(),
  table: ordinal.nullable(),
  source: gameViewSchema.shape.source,
  decidedAt: timeSchema.nullable(),
  battleId: id.nullable(),
  ready: z.array(corner).max(2).default([]),
  claim: resultSchema.nullable().default(null),
  claimedBy: corner.nullable().default(null),
  claimedAt: timeSchema.nullable().default(null),
  disputeNote: reasonSchema.nullable().default(null),
});

const filedRound = roundSchema.extend({
  name: z.string().max(200),
  seeds: z.array(id).max(MOST_ENTRANTS),
  seed: z.int32(),
  scenario: roundScenarioSchema.nullable(),
  publishedAt: timeSchema,
  startsAt: timeSchema.nullable(),
  deadline: timeSchema.nullable(),
  games: z.array(filedGame).max(MOST_ENTRANTS),
  ...roundExtras,
});

/** The fields of a plan that stand at the top of its file. The rest are its `arrangements`. */
const HEADLINE = {
  name: true,
  description: true,
  venue: true,
  startsAt: true,
  visibility: true,
  ruleset: true,
  settings: true,
} as const;

/** `competitions/ID.json` */
export const competitionPartSchema = z.object({
  ...planSchema.pick(HEADLINE).shape,
  createdAt: timeSchema,
  status: summarySchema.shape.status,
  seed: z.int32(),
  checkInOpen: z.boolean(),
  arrangements: z.object({
    ...planSchema.omit(HEADLINE).shape,
    scenarios: z.array(roundScenarioSchema).max(COMPETITION_LIMITS.scenarios),
    weekDeadlines: z.record(z.string().regex(/^\d{1,4}$/), timeSchema).optional(),
    listsRevealed: z.boolean().optional(),
  }),
  savedScenarios: z.array(
    z.object({ savedId: z.string().max(100), text: z.string(), pack: z.string().nullable() }),
  ),
  entrants: z.array(filedEntrant).max(MOST_ENTRANTS),
  rounds: z.array(filedRound).max(COMPETITION_LIMITS.challenges),
  ...competitionExtras,
});

/** `audit/N.json` */
export const auditPartSchema = z
  .array(
    z.object({
      at: timeSchema,
      /** A place on the roster. */
      actor: id.nullable(),
      byServer: z.boolean(),
      action: z.string().max(100),
      summary: z.string().max(10_000),
      reason: z.string().max(10_000).nullable(),
      subjectId: id.nullable(),
    }),
  )
  .max(AUDIT_LINES_A_PART);

export type ClubPart = z.infer<typeof clubPartSchema>;
export type CompetitionPart = z.infer<typeof competitionPartSchema>;
export type AuditLine = z.infer<typeof auditPartSchema>[number];

/** All of a club but its battles, which are read one at a time. */
export interface FiledClub {
  head: ClubPart;
  competitions: Map<string, CompetitionPart>;
  audit: AuditLine[];
  /** Army lists, by entrant. */
  pdfs: Map<string, Uint8Array>;
}

export const PARTS = {
  club: 'club.json',
  competition: (competition: string): string => `competitions/${competition}.json`,
  audit: (index: number): string => `audit/${index + 1}.json`,
  pdf: (entrant: string): string => `lists/${entrant}.pdf`,
  battle: (battle: string): string => `battles/${battle}.json`,
};
