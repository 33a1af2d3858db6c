import { clockSchema, sideSchema } from '@sandtable/battle';
import { z } from 'zod';
import { clubNightSchema, friendlySchema } from '../friendlies/friendlies.shapes';
import { timeSchema } from '../model/plan.shapes';
import { clubNameSchema, rulesetNameSchema } from '../views/competition.shapes';
import { CHALLENGE_LIMITS } from './limits';

const clubNightPlanSchema = z
  .strictObject({
    startsAt: timeSchema.describe('When, in milliseconds since 1970.'),
    place: z.string().trim().min(1).max(120).describe('Where.'),
  })
  .meta({ id: 'ClubNightPlan', description: 'When and where to meet at a real table.' });

export const sendChallengeSchema = z
  .strictObject({
    opponent: z
      .uuid()
      .optional()
      .describe("A member's place on the roster. With none, it goes on the board."),
    scenario: z.string().max(100).optional().describe("A shipped scenario's id. Give one of the three."),
    savedScenario: z.string().max(100).optional().describe('The id of one of your saved scenarios.'),
    clubGame: z.uuid().optional().describe("The id of one of the club's own games. It needs `clubNight`."),
    side: sideSchema
      .optional()
      .describe('Your side. By default, it is drawn when the challenge is accepted.'),
    clock: clockSchema.optional().describe('For a battle online. By default, none. A rated one needs one.'),
    correspondence: z
      .boolean()
      .optional()
      .describe('Play online over days, with away orders and by default a clock in days.'),
    clubNight: clubNightPlanSchema.optional().describe('By default, it is played online.'),
    rated: z.boolean().default(false).describe("Whether it is to count in the club's ratings."),
    message: z.string().trim().max(CHALLENGE_LIMITS.messageCharacters).default('').describe('Plain text.'),
  })
  .meta({ id: 'SendChallenge', description: 'Whom to challenge, and to what.' });

const sideNamesSchema = z
  .object({ blue: z.string().describe('The first side.'), red: z.string().describe('The second side.') })
  .meta({ id: 'ChallengeSides', description: 'What the two sides are called.' });

const termsSchema = z.object({
  ruleset: rulesetNameSchema,
  scenario: z.string().nullable().describe("The scenario's title. A club's own game has none."),
  isOwnScenario: z
    .boolean()
    .describe("Whether it is one of the sender's saved scenarios, whose secrets they know."),
  sides: sideNamesSchema.nullable().describe("Null for a club's own game that has no sides."),
  side: sideSchema.nullable().describe("The sender's side. Null if it is to be drawn."),
  clock: clockSchema.nullable().describe('Null for none.'),
  correspondence: z.boolean().describe('Whether it is played over days, with away orders.'),
  clubNight: clubNightSchema.nullable().describe('Null if it is played online.'),
  rated: z.boolean().describe("Whether it counts in the club's ratings. Accepting it agrees to that."),
});

const statusSchema = z
  .enum(['open', 'accepted', 'declined', 'withdrawn', 'expired'])
  .meta({ id: 'ChallengeStatus', description: 'What has become of a challenge.' });

const partySchema = z
  .object({
    name: z.string().nullable().describe('Null for a guest who has given none.'),
    playerId: z.string().nullable().describe("Their place on the club's roster. Null in a rematch."),
    mine: z.boolean().describe('Whether it is the caller.'),
  })
  .meta({ id: 'ChallengeParty', description: 'Somebody who sent a challenge, or is to answer it.' });

export const challengeSchema = z
  .object({
    id: z.string().describe("The challenge's id."),
    status: statusSchema,
    club: clubNameSchema.nullable().describe('Null in a rematch.'),
    from: partySchema,
    to: partySchema.nullable().describe('Null while it is on the board.'),
    ...termsSchema.shape,
    message: z.string().describe('From its sender, as plain text. May be empty.'),
    rematchOf: z.string().nullable().describe('The battle that it is a rematch of.'),
    battleId: z.string().nullable().describe("Its battle. A rematch's is there from the start, and waits."),
    createdAt: z.number().describe('When it was sent, in milliseconds since 1970.'),
    expiresAt: z.number().describe('When it lapses, if it is still open.'),
    canAccept: z.boolean().describe('Whether the caller can accept it now.'),
    canWithdraw: z.boolean().describe('Whether the caller can withdraw it now.'),
  })
  .meta({
    id: 'Challenge',
    description: "An offer of a game: to a club-mate, on a club's board, or as a rematch.",
  });

export const challengeListSchema = z
  .object({ challenges: z.array(challengeSchema).describe('The newest first, and at most 200.') })
  .meta({ id: 'ChallengeList', description: "The open challenges on a club's board." });

export const myChallengesSchema = z
  .object({
    received: z.array(challengeSchema).describe("Those that wait for the caller's answer, the newest first."),
    sent: z.array(challengeSchema).describe('Those that are open, or have ended within a day.'),
    onBoards: z.array(challengeSchema).describe("Other people's, on the boards of the caller's clubs."),
    clubNights: z.array(friendlySchema).describe('Their games for club nights that have no result yet.'),
  })
  .meta({ id: 'MyChallenges', description: "The caller's challenges and offers of a rematch." });

export const battleChallengesSchema = z
  .object({
    origin: challengeSchema.nullable().describe('The challenge that it came from, while that is kept.'),
    rematch: challengeSchema.nullable().describe('The latest offer of a rematch.'),
    rated: z.boolean().describe('Whether it is a rated friendly.'),
  })
  .meta({
    id: 'BattleChallenges',
    description: 'What led to a battle, and what follows it, for its players.',
  });

export const rematchVersionSchema = z
  .object({
    id: z.string().describe("The battle's id."),
    version: z.int().describe('It rises with each offer and each answer.'),
  })
  .meta({ id: 'RematchVersion', description: 'Says that `battleChallenges` should be read again.' });

export type SendChallenge = z.infer<typeof sendChallengeSchema>;
export type ChallengeTerms = z.infer<typeof termsSchema>;
export type ChallengeStatus = z.infer<typeof statusSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type ChallengeList = z.infer<typeof challengeListSchema>;
export type MyChallenges = z.infer<typeof myChallengesSchema>;
export type BattleChallenges = z.infer<typeof battleChallengesSchema>;
export type RematchVersion = z.infer<typeof rematchVersionSchema>;
