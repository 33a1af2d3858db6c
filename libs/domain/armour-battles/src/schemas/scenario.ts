import { forceFields, idSchema, nameSchema, scenarioFields, sideSchema, type Setup } from '@sandtable/battle';
import { edgeSchema, mapFileSchema, placeFileSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import type { Pack } from '../tables/pack';
import { optionsSchema } from './state';

const dice = z.int().min(1).max(20);

const unitSchema = z.strictObject({
  id: idSchema.describe('Unique in the scenario.'),
  name: nameSchema.describe('What the timeline calls it.'),
  type: idSchema.describe('A vehicle of the table pack.'),
  at: placeFileSchema
    .optional()
    .describe('Its default place. It faces the enemy edge unless told otherwise.'),
  hidden: z.boolean().default(false).describe('Whether it starts hidden by default.'),
  reserve: z.boolean().default(false).describe('Whether it starts off the table.'),
});

const batterySchema = z.strictObject({
  id: idSchema.describe('Unique in the scenario.'),
  name: nameSchema.describe('What the timeline calls it.'),
  type: idSchema.describe('A battery of the table pack.'),
});

const forceSchema = z.strictObject({
  ...forceFields,
  edge: edgeSchema.describe('Its own table edge, opposite the enemy’s.'),
  deployDepth: z
    .number()
    .min(3)
    .max(500)
    .default(12)
    .describe('How far its deployment zone reaches from its edge, in inches.'),
  commandDice: dice.describe('Rolled each turn.'),
  staffOrders: z.int().min(0).max(20).default(0).describe('Held at the start.'),
  rallyDice: dice.default(4).describe('Rolled for each rally attempt.'),
  responseDice: dice.default(4).describe('Artillery Response Dice.'),
  moraleDice: dice.default(4).describe('Army Morale Dice, for the option `lossOfCommand`.'),
  morale: z.int().min(1).max(1000).optional().describe('Army Morale, in place of the usual sum.'),
  mayHide: z.boolean().default(false).describe('Whether units in or behind terrain may start hidden.'),
  reservesNeedCommand: z
    .boolean()
    .default(false)
    .describe('Whether its own Command Failure bars its reserves that turn.'),
  batteries: z.array(batterySchema).max(10).default([]),
  units: z.array(unitSchema).min(1).max(500, 'A side has at most 500 units, and a scenario 1,000'),
});

const objectiveSchema = z.strictObject({
  id: idSchema.describe('Unique in the scenario.'),
  name: nameSchema,
  x: placeFileSchema.shape.x.optional(),
  y: placeFileSchema.shape.y.optional(),
  worth: z
    .int()
    .min(1)
    .max(100)
    .describe('The Army Morale that the side without it counts as lost at the turn limit.'),
  holder: sideSchema.optional().describe('Who holds it at the start.'),
});

export const scenarioSchema = z.strictObject({
  ...scenarioFields,
  ruleset: z.literal('armour-battles'),
  turnLimit: z.int().min(1).max(100).describe('The last turn.'),
  options: optionsSchema.prefault({}),
  map: mapFileSchema.optional().describe('Not needed for a battle on a real table.'),
  objectives: z.array(objectiveSchema).max(20).default([]),
  sides: z.strictObject({ blue: forceSchema, red: forceSchema }),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ArmourSetup = Setup<Scenario, Pack>;
