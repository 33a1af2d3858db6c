import { forceFields, idSchema, nameSchema, scenarioFields, sideSchema } from '@sandtable/battle';
import { edgeSchema, mapFileSchema, outlineFileSchema, placeFileSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { MOST_FIGURES, triggerSchema } from './terms';

const TOO_MANY = `A scenario holds at most ${MOST_FIGURES} figures`;
const flag = (meaning: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(meaning);
const id = idSchema.describe('A name for orders to use, unique in the scenario.');
const name = nameSchema.describe('The name that players see.');
const parent = idSchema.optional().describe('The formation that it belongs to.');
const weapons = z.array(idSchema).max(12);

export const optionsSchema = z.strictObject({
  strayFire: flag('Shots at odds below 0 can still injure.'),
  hiddenCommandPoints: z.boolean().default(true).describe("Each side's Command Points are secret."),
  panickedFigureSurrenders: z
    .enum(['withoutCover', 'inCover'])
    .default('withoutCover')
    .describe('A fleeing figure surrenders when he finds no cover, or when he reaches it.'),
});

const figureSchema = z.strictObject({
  id: idSchema.optional().describe("By default the unit's id and his place in it, such as alpha-2."),
  name,
  at: placeFileSchema.optional().describe('Where he starts. A mapped table needs it.'),
  weapons: weapons.optional().describe("In place of the unit's. List a grenade once for each carried."),
  grade: idSchema.optional().describe("In place of the unit's."),
  armour: idSchema.optional().describe("In place of the unit's."),
  fanatic: z.boolean().optional().describe("In place of the unit's."),
});

const standingOrderSchema = z.strictObject({
  when: triggerSchema.describe('When to interrupt.'),
  within: z.number().min(0.01).max(1000).optional().describe('For `within`: the range in inches.'),
  killZone: outlineFileSchema.optional().describe('For `killZone`: its corners.'),
});

const unitSchema = z.strictObject({
  id,
  name,
  parent,
  hero: flag('A single figure who belongs to no formation.'),
  grade: idSchema.describe('A troop grade from the table pack.'),
  armour: idSchema.optional().describe('Body armour from the table pack; by default its first.'),
  weapons: weapons.default([]).describe('What each figure carries, from the table pack.'),
  fanatic: flag('Its figures are fanatics.'),
  commandRating: z.int().min(1).max(10).describe("Its leader's Command Rating."),
  commandPoints: z.int().min(0).max(10).default(0).describe('The CP that it starts with.'),
  prepared: flag('It starts with a further CP in reserve for an interrupt.'),
  hidden: flag('It may start hidden, and does unless its owner says otherwise.'),
  standingOrder: standingOrderSchema.optional().describe('When it interrupts; by default it asks.'),
  figures: z.array(figureSchema).min(1).max(MOST_FIGURES, TOO_MANY).describe('The leader comes first.'),
});

const formationSchema = z.strictObject({
  id,
  name,
  echelon: z.enum(['squad', 'platoon', 'company']).describe('Its size.'),
  parent,
  consolidated: flag('It starts as one unit.'),
});

const forceSchema = z.strictObject({
  ...forceFields,
  edge: edgeSchema.describe('The table edge that it flees towards.'),
  zone: outlineFileSchema.optional().describe('Where it may deploy. Without one, its figures are fixed.'),
  formingUpPoint: placeFileSchema
    .optional()
    .describe('Where its Broken units go. Without one, they leave the table.'),
  formations: z
    .array(formationSchema)
    .max(MOST_FIGURES)
    .default([])
    .describe("Its squads, platoons and companies. Each is led by its first fireteam's leader."),
  units: z.array(unitSchema).min(1).max(MOST_FIGURES, TOO_MANY).describe('Its fireteams and heroes.'),
});

const objectiveSchema = z.strictObject({
  id,
  name,
  at: placeFileSchema.optional().describe('Its centre. A mapped table needs it.'),
  radius: z.number().min(0.5).max(100).default(4).describe('How near a figure must be, in inches.'),
  points: z.int().min(0).max(1000).describe('Its worth in victory points.'),
  heldBy: sideSchema.optional().describe('Who holds it at the start.'),
});

export const scenarioSchema = z
  .strictObject({
    ...scenarioFields,
    ruleset: z.literal('phoenix-command').describe('The game.'),
    options: optionsSchema.prefault({}).describe('The optional rules.'),
    turns: z.int().min(1).max(200).describe('The battle ends after this turn.'),
    strategicMove: z.number().min(0).max(200).default(18).describe('A march, in inches; 0 for none.'),
    pointsPerFigure: z.int().min(0).max(100).default(1).describe('For each enemy figure out of play.'),
    objectives: z.array(objectiveSchema).max(20).default([]).describe('Ground that is worth points.'),
    map: mapFileSchema.optional().describe('The table. A battle on a real table needs none.'),
    sides: z.strictObject({ blue: forceSchema, red: forceSchema }).describe('The two forces.'),
  })
  .superRefine(({ sides }, context) => {
    const count = [...sides.blue.units, ...sides.red.units].flatMap(({ figures }) => figures).length;
    if (count > MOST_FIGURES) {
      context.addIssue({ code: 'custom', path: ['sides'], message: `${TOO_MANY}; this has ${count}` });
    }
  });

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioFile = z.input<typeof scenarioSchema>;
export type UnitFile = z.infer<typeof unitSchema>;
