import {
  clockSchema,
  diceKindSchema,
  findingsSchema,
  momentSchema,
  phaseSchema,
  resultSchema,
  seatSchema,
  sideSchema,
  tableKindSchema,
  viewerSchema,
} from '@sandtable/battle';
import { z } from 'zod';
import { visibilitySchema } from '../../../identity/src/clubs/visibility';
import { connectionSchema } from '../../../platform/src/common/paging';
import { revisionField } from '../../../platform/src/common/revisions';
import { briefingSchema, optionSettingSchema } from '../scenarios/scenarios.shapes';
import { linkSchema } from '../../../platform/src/server/server.shapes';

const parentSchema = z
  .object({
    battleId: z.string().nullable().describe("The original's id. Null for a fork that came from a file."),
    key: z
      .string()
      .nullable()
      .describe('For its creator, but for no API token: the key with which they read the original.'),
    seq: z.int().describe("The original's entry that play goes on from."),
    hash: z.string().describe("That entry's hash."),
    moment: momentSchema,
  })
  .meta({ id: 'ForkParent', description: 'The battle and the moment that a fork starts from.' });

const seatHolderSchema = z
  .object({
    seat: seatSchema,
    holder: z.enum(['open', 'reserved', 'person', 'bot']).meta({
      id: 'HolderKind',
      description: 'Who has a seat. An open one waits for its invitation, a reserved one for its player.',
    }),
    name: z.string().nullable().describe("The person's display name, or the bot's name."),
    mine: z.boolean().describe('Whether the caller holds it.'),
  })
  .meta({ id: 'SeatHolder', description: 'A seat, and who is in it.' });

const terms = {
  scenario: briefingSchema,
  table: tableKindSchema,
  dice: diceKindSchema,
  clock: clockSchema.nullable().describe('Null in a battle without clocks.'),
  seats: z.array(seatHolderSchema).describe('Blue, red, and the umpire if there is one.'),
};

export const battleSummarySchema = z
  .object({
    id: z.string().describe("The battle's id."),
    ...terms,
    mySeats: z.array(seatSchema).describe('The seats that the caller holds: both sides on a shared screen.'),
    mySeatOnOffer: z
      .boolean()
      .describe(
        "Whether somebody else has offered the caller's seat again. `keepSeat` or any order ends that.",
      ),
    mySeatTakenOver: z
      .boolean()
      .describe('Whether the caller lost their seat to such an offer, and only watches.'),
    createdByMe: z.boolean().describe('Whether the caller created or imported it.'),
    canRemove: z
      .boolean()
      .describe('Whether the caller created it and nobody else is in it, and so may end or remove it.'),
    setAside: z
      .boolean()
      .describe('Working out an order passed the limit of time or memory. It can only be conceded or ended.'),
    imported: z.boolean().describe('True for a read-only battle from a file.'),
    verification: findingsSchema.nullable().describe('For a battle from a file. Null for one played here.'),
    visibility: visibilitySchema,
    clubId: z.string().nullable().describe('The club that it belongs to.'),
    parent: parentSchema.nullable().describe('Null unless it is a fork.'),
    seq: z.int().describe('The latest entry.'),
    phase: phaseSchema,
    moment: momentSchema,
    waitingFor: z.array(sideSchema).describe('Whose decision it is.'),
    result: resultSchema.nullable().describe('Null until it is decided.'),
    lastTurn: z.int().nullable().describe('Once time is called, the turn after which it ends.'),
    finalHash: z.string().nullable().describe("The closing entry's hash. Null until it has closed."),
    createdAt: z.number().describe('When it came to this server, in milliseconds since 1970.'),
    updatedAt: z.number().describe('The time of the latest entry.'),
  })
  .meta({ id: 'BattleSummary', description: 'A battle in a list.' });

export const battleSchema = battleSummarySchema
  .extend({
    viewer: viewerSchema.describe('As whom the caller is reading. Once it has closed, everybody sees all.'),
    spectatorLink: linkSchema.describe('Lets anybody watch what both sides know.'),
    sharingRevision: revisionField('its visibility and club', '`shareBattle`'),
    offerableSeats: z
      .array(seatSchema)
      .describe('The taken seats that the caller may offer, with `offerSeat`.'),
  })
  .meta({ id: 'Battle', description: 'A battle, as one viewer reads it.' });

export const battleConnectionSchema = connectionSchema('Battle', battleSummarySchema);

/** How a caller says which battle he reads, and as whom. */
export const readingSchema = z.object({
  key: z.string().max(200).optional().describe('The key in a spectator link. A seat needs none.'),
  viewer: viewerSchema
    .optional()
    .describe("One of the caller's seats, or `spectator`. By default, his seat."),
});

const seatPlanSchema = z
  .strictObject({
    holder: z
      .enum(['me', 'invitation', 'bot'])
      .meta({ id: 'PlannedHolder', description: 'Who is to have a seat.' }),
    bot: z.string().max(100).optional().describe("A bot's name. By default, the game's strongest."),
  })
  .meta({ id: 'SeatPlan', description: 'How a seat is to be filled.' });

const contribution = z
  .string()
  .min(1)
  .max(200)
  .optional()
  .describe('Your share of the key to the dice. By default, random.');

export const createBattleSchema = z
  .strictObject({
    scenario: z.string().max(100).optional().describe("A shipped scenario's id. Give one of the three."),
    savedScenario: z.string().max(100).optional().describe('The id of one of your saved scenarios.'),
    scenarioText: z.string().optional().describe('A scenario as YAML or JSON.'),
    pack: z.string().optional().describe('A table pack as YAML or JSON, in place of the shipped one.'),
    options: z.array(optionSettingSchema).max(100).optional().describe('Changes to the optional rules.'),
    table: tableKindSchema.optional().describe('By default, mapped.'),
    dice: diceKindSchema.optional().describe("By default, the server's."),
    clock: clockSchema.optional().describe('By default, none.'),
    blue: seatPlanSchema,
    red: seatPlanSchema,
    umpire: seatPlanSchema.optional().describe('By default, there is no umpire.'),
    pace: z
      .int()
      .min(0)
      .max(60_000)
      .optional()
      .describe('Milliseconds before each order of a bot: by default 400, or 900 between two bots.'),
    visibility: visibilitySchema.optional().describe('By default, private.'),
    club: z.uuid().optional().describe('One of your clubs, for it to belong to.'),
    contribution,
  })
  .meta({ id: 'CreateBattle', description: 'What to play, how, and who is to sit where.' });

export const invitationSchema = z
  .object({
    seat: seatSchema,
    token: z.string().describe('For `claimSeat`. It works once, and is shown only now.'),
    link: linkSchema,
  })
  .meta({ id: 'Invitation', description: 'The offer of one seat.' });

export const createdBattleSchema = z
  .object({
    battle: battleSchema,
    invitations: z.array(invitationSchema).describe('One for each seat that is left open.'),
  })
  .meta({ id: 'CreatedBattle', description: 'A new battle.' });

export const invitationPreviewSchema = z
  .object({
    battleId: z.string().describe("The battle's id."),
    seat: seatSchema.describe('The seat on offer.'),
    ...terms,
    claimed: z.boolean().describe('True once it has been used, or the holder of its seat has kept it.'),
    opensAt: z
      .number()
      .nullable()
      .describe("For a taken seat that the creator offers again: when its holder's time to keep it ends."),
    alreadySeated: z
      .boolean()
      .describe('True when the caller has a seat in this battle, and can just open it.'),
  })
  .meta({
    id: 'InvitationPreview',
    description: 'What an invitation offers. Reading it does not use it up.',
  });

export const claimSchema = z
  .strictObject({ contribution })
  .meta({ id: 'Claim', description: 'What a player brings to a seat.' });

export const seatTokenSchema = z
  .object({
    seat: seatSchema,
    token: z.string().describe('A bearer token for this seat alone. It is shown only now.'),
  })
  .meta({ id: 'SeatToken', description: 'Lets a program play one seat.' });

export type Parent = z.infer<typeof parentSchema>;
export type SeatHolder = z.infer<typeof seatHolderSchema>;
export type BattleSummary = z.infer<typeof battleSummarySchema>;
export type BattleDetails = z.infer<typeof battleSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type CreateBattle = z.infer<typeof createBattleSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type CreatedBattle = z.infer<typeof createdBattleSchema>;
export type InvitationPreview = z.infer<typeof invitationPreviewSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type SeatToken = z.infer<typeof seatTokenSchema>;
