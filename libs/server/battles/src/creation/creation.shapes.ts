import { clockSchema, diceKindSchema, tableKindSchema } from '@sandtable/battle';
import { visibilitySchema } from '@sandtable/server-identity';
import { z } from 'zod';
import { battleSchema } from '../reading/battles.shapes';
import { optionSettingSchema } from '../scenarios/scenarios.shapes';
import { contribution, invitationSchema } from '../seats/seats.shapes';

const seatPlanSchema = z
  .strictObject({
    holder: z
      .enum(['me', 'invitation', 'bot'])
      .meta({ id: 'PlannedHolder', description: 'Who is to have a seat.' }),
    bot: z
      .string()
      .max(100)
      .optional()
      .describe("A bot's name, such as novice or expert. By default, tactical."),
  })
  .meta({ id: 'SeatPlan', description: 'How a seat is to be filled.' });

export const createBattleSchema = z
  .strictObject({
    scenario: z.string().max(100).optional().describe("A shipped scenario's id. Give one of the three."),
    savedScenario: z.string().max(100).optional().describe('The id of one of your saved scenarios.'),
    scenarioText: z.string().optional().describe('A scenario as YAML or JSON.'),
    pack: z.string().optional().describe('A table pack as YAML or JSON, in place of the shipped one.'),
    options: z.array(optionSettingSchema).max(100).optional().describe('Changes to the optional rules.'),
    table: tableKindSchema.optional().describe('By default, mapped.'),
    dice: diceKindSchema.optional().describe("By default, the server's."),
    clock: clockSchema.optional().describe('By default, none, unless it is by correspondence.'),
    correspondence: z
      .boolean()
      .optional()
      .describe(
        "Play over days: away orders answer small decisions, and the clock is by default 7 days and 1 more a move. It needs a mapped table and the server's dice.",
      ),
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

export const createdBattleSchema = z
  .object({
    battle: battleSchema,
    invitations: z.array(invitationSchema).describe('One for each seat that is left open.'),
  })
  .meta({ id: 'CreatedBattle', description: 'A new battle.' });

export type CreateBattle = z.infer<typeof createBattleSchema>;
export type CreatedBattle = z.infer<typeof createdBattleSchema>;
