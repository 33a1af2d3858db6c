import {
  idSchema,
  nameSchema,
  originSchema,
  scenarioFields,
  type Origin,
  type PackTable,
} from '@sandtable/battle';
import * as z from 'zod';
import { specialRuleSchema, speedSchema } from '../schemas/terms';
import standard from './standard.json';

const dice = z.int().min(1).max(20);
const range = z.number().min(1).max(200);

function originsOf<Field extends string>(
  fields: readonly [Field, ...Field[]],
): z.ZodType<Partial<Record<Field, Origin>>> {
  return z
    .partialRecord(z.enum(fields), originSchema)
    .default({})
    .describe('By field. A value that is not listed is a house value.');
}

function hasUniqueIds(rows: { id: string }[], context: z.RefinementCtx): void {
  rows.forEach(({ id }, index) => {
    if (rows.findIndex((row) => row.id === id) === index) return;
    context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice` });
  });
}

const vehicleSchema = z.strictObject({
  id: idSchema.describe("What a scenario's units give as their `type`."),
  name: nameSchema,
  speed: speedSchema,
  reaction: dice.describe('Reaction Dice, without Low Profile.'),
  antiTank: dice.describe('Anti-Tank Dice.'),
  range: z
    .tuple([range, range, range])
    .refine(
      ([short, effective, long]) => short <= effective && effective <= long,
      'List the ranges from short to long',
    )
    .describe('The limits of short, effective and long range, in inches.'),
  cohesion: z.int().min(1).max(10).default(3).describe('The Disruption Points that disperse it.'),
  turret: z.boolean().default(true).describe('False if it fires only to its front.'),
  special: z.array(specialRuleSchema).max(4).default([]),
  origins: originsOf(['speed', 'reaction', 'antiTank', 'range', 'cohesion', 'turret', 'special']),
});

const gunSchema = z.strictObject({
  id: idSchema.describe("What a scenario's batteries give as their `type`."),
  name: nameSchema,
  dice: dice.describe('Its dice against each unit under its fire.'),
  radius: z.number().min(1).max(12).describe('How far its fire or smoke spreads from the marker, in inches.'),
  origins: originsOf(['dice', 'radius']),
});

const rallyLineSchema = z.strictObject({
  within: range
    .optional()
    .describe('The greatest distance to the nearest enemy, in inches. Left out on the last line.'),
  target: z.int().min(2).max(6).describe('The target number.'),
  origins: originsOf(['within', 'target']),
});

function risesToNoLimit(lines: { within?: number }[]): boolean {
  const limits = lines.map(({ within }) => within ?? Infinity);
  return limits.at(-1) === Infinity && limits.every((limit, index) => limit > (limits[index - 1] ?? 0));
}

export const packSchema = z.strictObject({
  $schema: scenarioFields.$schema,
  format: z.literal(1).default(1).describe('The version of this file format.'),
  ruleset: z.literal('armour-battles'),
  name: nameSchema,
  base: z
    .strictObject({
      width: z.number().min(0.5).max(4),
      length: z.number().min(0.5).max(6),
      origins: originsOf(['width', 'length']),
    })
    .describe("A model's base, in inches."),
  vehicles: z.array(vehicleSchema).min(1).max(500).superRefine(hasUniqueIds),
  batteries: z.array(gunSchema).max(100).superRefine(hasUniqueIds).default([]),
  rally: z
    .array(rallyLineSchema)
    .min(1)
    .max(20)
    .refine(risesToNoLimit, 'List rising distances, and leave `within` out of the last line'),
});

export type Pack = z.infer<typeof packSchema>;

export const standardPack: Pack = packSchema.parse(standard);

export const SPECIAL_RULE_NAMES = {
  lowProfile: 'Low Profile',
  reconnaissance: 'Reconnaissance',
  breakOff: 'Break-Off',
  shootAndScoot: 'Shoot and Scoot',
};

function marked(value: string | number, origin: Origin = 'house'): string {
  return origin === 'rules' ? String(value) : `${value} (${origin})`;
}

export function packTables({ vehicles, batteries, rally, base }: Pack): PackTable[] {
  return [
    {
      title: 'Vehicles',
      columns: [
        'Unit',
        'Speed',
        'Reaction Dice',
        'Range in inches',
        'Anti-Tank Dice',
        'Cohesion',
        'Arc',
        'Special rules',
      ],
      rows: vehicles.map(({ origins, ...vehicle }) => [
        vehicle.name,
        marked(vehicle.speed, origins.speed),
        marked(vehicle.reaction, origins.reaction),
        marked(vehicle.range.join(' / '), origins.range),
        marked(vehicle.antiTank, origins.antiTank),
        marked(vehicle.cohesion, origins.cohesion),
        marked(vehicle.turret ? '360°' : '180°', origins.turret),
        marked(vehicle.special.map((rule) => SPECIAL_RULE_NAMES[rule]).join(', ') || 'none', origins.special),
      ]),
    },
    {
      title: 'Batteries',
      columns: ['Battery', 'Dice', 'Radius in inches'],
      rows: batteries.map((gun) => [
        gun.name,
        marked(gun.dice, gun.origins.dice),
        marked(gun.radius, gun.origins.radius),
      ]),
    },
    {
      title: 'Rally target numbers',
      columns: ['Inches to the nearest enemy', 'Target number'],
      rows: rally.map(({ within, target, origins }) => [
        marked(within === undefined ? 'further' : `up to ${within}`, origins.within),
        marked(`${target}+`, origins.target),
      ]),
    },
    {
      title: 'Bases',
      columns: ['Width in inches', 'Length in inches'],
      rows: [[marked(base.width, base.origins.width), marked(base.length, base.origins.length)]],
    },
  ];
}
