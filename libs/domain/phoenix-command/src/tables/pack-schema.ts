import { idSchema, nameSchema, originSchema, scenarioFields } from '@sandtable/battle';
import { terrainKindSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { injurySchema } from '../schemas/terms';
import { DISTANCES, forEachKey, NUMBERS } from './tables';

const MOST_ROWS = 200;
const MOST_BANDS = 20;

const id = idSchema.describe('What scenarios and orders call it.');
const name = nameSchema.describe('Its name.');
const inchesSchema = z.number().min(0.1).max(200);
const small = z.int().min(-20).max(20);
const strength = z.int().min(0).max(100_000);
const flag = (meaning: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(meaning);

const marks = {
  origin: originSchema.describe('Where the values of this row come from.'),
  except: z
    .record(z.string().max(40), originSchema)
    .optional()
    .describe('The fields of this row that come from somewhere else.'),
};

function rows<Row extends z.ZodType>(row: Row, description: string): z.ZodArray<Row> {
  return z.array(row).min(1).max(MOST_ROWS).describe(description);
}

const bands = z.strictObject({
  inches: z.array(inchesSchema).min(1).max(MOST_BANDS).describe('The top of each band, nearest first.'),
  origin: originSchema,
});
const protection = z.strictObject({ id, name, pf: strength.describe('Protection Factor.'), ...marks });
const injuriesByBand = z.array(injurySchema).max(MOST_BANDS);

export const packShapeSchema = z.strictObject({
  $schema: scenarioFields.$schema,
  ruleset: z.literal('phoenix-command').describe('The game.'),
  name: nameSchema.describe("The pack's title."),
  distances: z
    .strictObject(
      forEachKey(DISTANCES, (label) =>
        z.strictObject({ inches: inchesSchema, origin: originSchema }).describe(`${label}.`),
      ),
    )
    .partial({ underFire: true })
    .describe('Moves, Command Distances and sight.'),
  numbers: z
    .strictObject(
      forEachKey(NUMBERS, (label) =>
        z.strictObject({ value: small, origin: originSchema }).describe(`${label}.`),
      ),
    )
    .partial({ atPlace: true })
    .describe('Modifiers and counts.'),
  grades: rows(
    z.strictObject({
      id,
      name,
      quality: small.describe('Troop Quality, for command checks.'),
      aim: small.describe('Added to the Odds of Hitting.'),
      knockout: small.describe('A light wound knocks a figure out on this or less.'),
      melee: small.describe('A blow hits on less than this.'),
      ...marks,
    }),
    'Troop grades.',
  ),
  weapons: rows(
    z.strictObject({
      id,
      name,
      section: idSchema.describe('Its section of the Odds of Hitting table.'),
      range: inchesSchema.describe('Its range in inches.'),
      rate: z.int().min(1).max(3).default(1).describe('Its most shots in an action.'),
      hits: z.int().min(1).max(10).default(1).describe('Hits for each successful shot.'),
      pen: strength.describe('Penetration.'),
      sdm: small.describe('System Damage Modifier.'),
      oneShot: flag('True if one shot takes the whole action.'),
      singleUse: flag('True if it is used up.'),
      blast: flag('True if it explodes.'),
      smoke: flag('True if it makes smoke and does no harm.'),
      thrown: flag('True if it can be thrown at a spot.'),
      ...marks,
    }),
    'Weapons.',
  ),
  armour: rows(protection, 'Body armour. A figure wears the first unless the scenario says otherwise.'),
  materials: rows(protection, 'What cover is made of.'),
  terrain: rows(
    z.strictObject({
      kind: terrainKindSchema.describe('The kind of terrain.'),
      cost: z.number().min(1).max(10).default(1).describe('What each inch through it costs.'),
      crossing: z.number().min(0).max(20).default(0).describe('Inches to cross it or its outline.'),
      impassable: flag('True if no figure may enter or cross it.'),
      cover: idSchema.optional().describe('Its usual material, if it gives cover.'),
      ...marks,
    }),
    'Terrain. A kind that is not listed is open ground.',
  ),
  rangeBands: bands.describe('The columns of the Odds of Hitting table.'),
  odds: rows(
    z.strictObject({
      section: idSchema.describe('The kind of weapon.'),
      shots: z.int().min(1).max(3).describe('The line.'),
      odds: z.array(small).min(1).max(MOST_BANDS).describe('By range band, as far as its weapons reach.'),
      ...marks,
    }),
    'The Odds of Hitting table.',
  ),
  injuries: rows(
    z.strictObject({
      upTo: small.describe('The highest total for this row. The last row takes all higher totals.'),
      location: nameSchema.describe('Where the hit lands.'),
      low: flag('True if that part of the body is behind any cover.'),
      unarmoured: injurySchema.describe('Against no armour, or with PEN over twice its PF.'),
      pierced: injurySchema.describe('With PEN over the PF of the armour.'),
      stopped: injurySchema.describe('With PEN no more than the PF of the armour.'),
      melee: injurySchema.describe('For a blow against no armour.'),
      meleeArmoured: injurySchema.describe('For a blow against body armour.'),
      ...marks,
    }),
    'The Hit Location and Injury table, lowest total first.',
  ),
  blastBands: bands.describe('The columns of the Explosive Injury table.'),
  blasts: rows(
    z.strictObject({
      sdm: small.describe('The highest SDM for this row. The last row takes all higher ones.'),
      exposed: injuriesByBand.describe('By blast band, standing in the open.'),
      sheltered: injuriesByBand.describe('By blast band, prone or behind cover.'),
      ...marks,
    }),
    'The Explosive Injury table, lowest SDM first.',
  ),
});

export type Pack = z.infer<typeof packShapeSchema>;
