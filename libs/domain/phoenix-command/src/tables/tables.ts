import { terrainKindSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { injurySchema } from '../schemas/terms';

const id = z.string().describe('What scenarios and orders call it.');
const name = z.string().describe('Its name.');
const length = (what: string): z.ZodInt => z.int().describe(`${what}, in hundredths of an inch.`);

const gradeSchema = z
  .object({
    id,
    name,
    quality: z.int().describe('Troop Quality, for command checks.'),
    aim: z.int().describe('Added to the Odds of Hitting.'),
    knockout: z.int().describe('A light wound knocks him out on this or less.'),
    melee: z.int().describe('A blow hits on less than this.'),
  })
  .meta({ id: 'PhoenixGrade', description: 'A standard of training.' });

const weaponSchema = z
  .object({
    id,
    name,
    section: z.string().describe('Its section of the Odds of Hitting table.'),
    range: length('Its range'),
    rate: z.int().describe('Its most shots in an action, besides the one for disciplined fire.'),
    hits: z.int().describe('Hits for each successful shot.'),
    pen: z.int().describe('Penetration.'),
    sdm: z.int().describe('System Damage Modifier.'),
    oneShot: z.boolean().describe('True if one shot takes the whole action.'),
    singleUse: z.boolean().describe('True if it is used up.'),
    blast: z.boolean().describe('True if it explodes.'),
    smoke: z.boolean().describe('True if it makes smoke and does no harm.'),
    thrown: z.boolean().describe('True if it can be thrown at a spot.'),
  })
  .meta({ id: 'PhoenixWeapon', description: "A weapon's statistics." });

const protectionSchema = z
  .object({ id, name, pf: z.int().describe('Protection Factor.') })
  .meta({ id: 'PhoenixProtection', description: 'Body armour, or what a piece of cover is made of.' });

const oddsLineSchema = z
  .object({
    section: z.string().describe('The kind of weapon.'),
    shots: z.int().describe('The line: 1, 2 or 3 shots.'),
    odds: z.array(z.int()).describe('The Odds of Hitting in each range band.'),
  })
  .meta({ id: 'PhoenixOddsLine', description: 'One line of the Odds of Hitting table.' });

const injuryRowSchema = z
  .object({
    upTo: z.int().describe('The highest total for this row. The last row takes all higher totals.'),
    location: z.string().describe('Where the hit lands.'),
    low: z.boolean().describe('True if that part of the body is behind any cover.'),
    unarmoured: injurySchema.describe('Against no armour, or with PEN over twice its PF.'),
    pierced: injurySchema.describe('With PEN over the PF of the armour.'),
    stopped: injurySchema.describe('With PEN no more than the PF of the armour.'),
    melee: injurySchema.describe('For a blow against no armour.'),
    meleeArmoured: injurySchema.describe('For a blow against body armour.'),
  })
  .meta({ id: 'PhoenixInjuryRow', description: 'One row of the Hit Location and Injury table.' });

const blastRowSchema = z
  .object({
    sdm: z.int().describe('The highest SDM for this row. The last row takes all higher ones.'),
    exposed: z.array(injurySchema).describe('The injury in each blast band, standing in the open.'),
    sheltered: z.array(injurySchema).describe('The injury in each blast band, prone or behind cover.'),
  })
  .meta({ id: 'PhoenixBlastRow', description: 'One row of the Explosive Injury table.' });

const goingSchema = z
  .object({
    kind: terrainKindSchema.describe('The kind of terrain.'),
    cost: z.number().describe('What each inch through it costs.'),
    crossing: length('The cost of crossing it or its outline'),
    impassable: z.boolean().describe('True if no figure may enter or cross it.'),
    cover: z.string().nullable().describe('Its material unless the map names another; null for no cover.'),
  })
  .meta({ id: 'PhoenixGoing', description: 'What a kind of terrain does to movement and fire.' });

export const DISTANCES = {
  move: 'A standard move',
  doubleTime: 'Double-time, flight and rout',
  takeCover: 'Take Cover',
  scatter: 'Scatter of a miss',
  fireteam: "A fireteam leader's Command Distance",
  squad: "A squad leader's Command Distance",
  platoon: "A platoon leader's Command Distance",
  company: "A company commander's Command Distance",
  base: "The width of a figure's base",
  besideCover: 'The furthest that counts as beside cover',
  spotting: 'The range at which a hidden figure in cover is spotted',
  underFire: 'How far from its spot fire at a place can strike',
  smokeRadius: 'The radius of a smoke cloud',
  intoWoods: 'Sight into or out of woods',
  withinWoods: 'Sight inside woods',
  intoBuilding: 'Sight into or out of a building',
  withinBuilding: 'Sight inside a building',
} as const;

export const NUMBERS = {
  inCover: 'Odds of Hitting: target In Cover',
  firingOverCover: 'Odds of Hitting: target Firing Over Cover',
  prone: 'Odds of Hitting: target Prone',
  atPlace: 'Odds of Hitting: fire at a place',
  ragged: 'Odds of Hitting: ragged fire',
  moving: 'Odds of Hitting: moving and firing',
  shakenCheck: 'Command check: Shaken',
  forcedRallyCheck: 'Command check: after a forced rally',
  escape: 'Melee Attack Value: target escaping',
  smokeTurns: 'Further turns that smoke lasts',
} as const;

/** A schema or a value for each key of a list of labels. */
export function forEachKey<Key extends string, Value>(
  labels: Readonly<Record<Key, string>>,
  make: (label: string, key: Key) => Value,
): Record<Key, Value> {
  const keys = Object.keys(labels) as Key[];
  return Object.fromEntries(keys.map((key) => [key, make(labels[key], key)])) as Record<Key, Value>;
}

export const tablesSchema = z
  .object({
    distances: z
      .object(forEachKey(DISTANCES, length))
      .meta({ id: 'PhoenixDistances', description: 'The lengths in the rules.' })
      .describe('Moves, Command Distances and sight.'),
    numbers: z
      .object(forEachKey(NUMBERS, (label) => z.int().describe(`${label}.`)))
      .meta({ id: 'PhoenixNumbers', description: 'The modifiers and counts in the rules.' })
      .describe('Modifiers.'),
    grades: z.array(gradeSchema).describe('Troop grades.'),
    weapons: z.array(weaponSchema).describe('Weapons.'),
    armour: z.array(protectionSchema).describe('Body armour.'),
    materials: z.array(protectionSchema).describe('What cover is made of.'),
    terrain: z.array(goingSchema).describe('Terrain. A kind that is not listed is open ground.'),
    rangeBands: z.array(z.int()).describe('The top of each range band, in hundredths of an inch.'),
    odds: z.array(oddsLineSchema).describe('The Odds of Hitting table.'),
    injuries: z.array(injuryRowSchema).describe('The Hit Location and Injury table.'),
    blastBands: z.array(z.int()).describe('The top of each blast band, in hundredths of an inch.'),
    blasts: z.array(blastRowSchema).describe('The Explosive Injury table.'),
  })
  .meta({ id: 'PhoenixTables', description: 'A table pack as the rules use it.' });

export type Tables = z.infer<typeof tablesSchema>;
export type Grade = z.infer<typeof gradeSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type InjuryRow = z.infer<typeof injuryRowSchema>;
