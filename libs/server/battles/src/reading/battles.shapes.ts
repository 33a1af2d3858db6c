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
import { visibilitySchema } from '@sandtable/server-identity';
import { connectionSchema, forwardPageSchema, linkSchema, revisionField } from '@sandtable/server-platform';
import { z } from 'zod';
import { briefingSchema } from '../scenarios/scenarios.shapes';
import { parentSchema } from '../store/fork-parent';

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

export const termsFields = {
  scenario: briefingSchema,
  table: tableKindSchema,
  dice: diceKindSchema,
  clock: clockSchema.nullable().describe('Null in a battle without clocks.'),
  correspondence: z.boolean().describe('Whether it is played over days, with away orders.'),
  seats: z.array(seatHolderSchema).describe('Blue, red, and the umpire if there is one.'),
};

export const battleSummarySchema = z
  .object({
    id: z.string().describe("The battle's id."),
    ...termsFields,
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

/** The end of the year 9999. */
const LATEST_TIME = 253_402_300_799_999;

export const battleFilterSchema = z.object({
  phase: phaseSchema.optional().describe('Only those in this phase.'),
  ruleset: z.string().max(100).optional().describe('Only those of this game, by its id in `rulesets`.'),
  player: z
    .string()
    .max(100)
    .optional()
    .describe("Only those that show this player of a club's roster on a side."),
  since: z
    .number()
    .min(0)
    .max(LATEST_TIME)
    .optional()
    .describe('Only those that came to this server, or got an entry, at or after this time.'),
});

export const battleListSchema = forwardPageSchema.extend(battleFilterSchema.shape);

export type BattleFilter = z.infer<typeof battleFilterSchema>;
export type BattleList = z.infer<typeof battleListSchema>;
export type SeatHolder = z.infer<typeof seatHolderSchema>;
export type BattleSummary = z.infer<typeof battleSummarySchema>;
export type BattleDetails = z.infer<typeof battleSchema>;
