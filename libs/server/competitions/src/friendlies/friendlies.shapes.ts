import { connectionSchema, forwardPageSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { reasonSchema } from '../model/common.shapes';
import { friendlyResultSchema } from '../model/friendly-result';
import { clubNameSchema, rulesetNameSchema } from '../views/competition.shapes';

export const clubNightSchema = z
  .object({
    startsAt: z.number().describe('When, in milliseconds since 1970.'),
    place: z.string().describe('Where.'),
  })
  .meta({ id: 'ClubNight', description: 'When and where two players meet at a real table.' });

const friendlyPlayerSchema = z
  .object({
    playerId: z.string().describe('Their place on the roster.'),
    name: z.string().describe('Their name there.'),
    side: z.string().nullable().describe("Their side's name, if the game has sides."),
    says: friendlyResultSchema.nullable().describe('What they have reported.'),
    mine: z.boolean().describe('Whether it is the caller.'),
  })
  .meta({ id: 'FriendlyPlayer', description: 'One of the two players of a friendly.' });

export const friendlySchema = z
  .object({
    id: z.string().describe("The friendly's id."),
    club: clubNameSchema,
    ruleset: rulesetNameSchema,
    scenario: z.string().nullable().describe("The scenario's title. A club's own game has none."),
    first: friendlyPlayerSchema,
    second: friendlyPlayerSchema,
    rated: z.boolean().describe("Whether it counts in the club's ratings."),
    clubNight: clubNightSchema.nullable().describe('Null if it is played online.'),
    battleId: z.string().nullable().describe('Its battle, if it has one that the caller may see.'),
    standsAt: z.number().nullable().describe('When `standsAs` becomes the result.'),
    standsAs: friendlyResultSchema
      .nullable()
      .describe('What an unanswered report, or a dispute that no organiser can rule on, will come to.'),
    result: friendlyResultSchema.nullable().describe('Null until it is settled.'),
    decidedAt: z.number().nullable().describe('When it was settled.'),
    canRule: z.boolean().describe('Whether the caller may give or correct its result, as an organiser.'),
  })
  .meta({
    id: 'Friendly',
    description: 'A game outside any competition that is rated, or is for a club night.',
  });

export const friendlyConnectionSchema = connectionSchema('Friendly', friendlySchema);

export const friendliesQuerySchema = forwardPageSchema.extend({
  player: z.uuid().optional().describe("Only this roster player's."),
});

export const friendlyReportSchema = z
  .strictObject({ result: friendlyResultSchema })
  .meta({ id: 'FriendlyReport', description: 'What a player says came of a friendly.' });

export const friendlyRulingSchema = z
  .strictObject({
    result: friendlyResultSchema,
    reason: reasonSchema.min(1).describe('Why, for the audit trail.'),
  })
  .meta({ id: 'FriendlyRuling', description: "An organiser's word on a friendly." });

export type Friendly = z.infer<typeof friendlySchema>;
export type FriendliesQuery = z.infer<typeof friendliesQuerySchema>;
export type FriendlyReport = z.infer<typeof friendlyReportSchema>;
export type FriendlyRuling = z.infer<typeof friendlyRulingSchema>;
