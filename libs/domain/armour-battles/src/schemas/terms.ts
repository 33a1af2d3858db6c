import { pointSchema, poseSchema } from '@sandtable/battlefield';
import * as z from 'zod';

export function namedEnum<const Values extends readonly [string, ...string[]]>(
  id: string,
  description: string,
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values).meta({ id: `Armour${id}`, description });
}

export function namedObject<Shape extends z.ZodRawShape>(
  id: string,
  description: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape).meta({ id: `Armour${id}`, description });
}

export const count = (description: string): z.ZodInt => z.int().describe(description);
export const length = (description: string): z.ZodInt => count(`${description}, in hundredths of an inch.`);
export const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);
export const text = (description: string): z.ZodString => z.string().describe(description);
export const ids = (description: string): z.ZodArray<z.ZodString> => z.array(z.string()).describe(description);
export const faces = (description: string): z.ZodArray<z.ZodInt> => z.array(z.int()).describe(description);

export const speedSchema = namedEnum('Speed', 'A move is 6 inches and a die: doubled for a fast unit.', ['average', 'fast']);
export const specialRuleSchema = namedEnum('SpecialRule', 'A rule that only some units have.', [
  'lowProfile',
  'reconnaissance',
  'breakOff',
  'shootAndScoot',
]);
const bandSchema = namedEnum('RangeBand', 'How far a shot is for its gun.', ['short', 'effective', 'long', 'beyond']);
export const missionKindSchema = namedEnum('MissionKind', 'What a battery fires.', ['artillery', 'smoke']);
export const groupOrderSchema = namedEnum('GroupOrder', 'What a Command Group was told to do.', [
  'moveAndFire',
  'commitReserves',
  'disengage',
]);
export const standingModeSchema = namedEnum('StandingMode', 'When a unit takes opportunity fire.', [
  'ask',
  'never',
  'within',
  'killZone',
]);
export const bonusPolicySchema = namedEnum('BonusPolicy', 'What a side adds to its Reaction Checks unasked.', [
  'ask',
  'never',
  'wildDice',
  'everything',
]);

export const aimSchema = namedObject('Aim', "The battlefield's verdict on a shot.", {
  band: bandSchema.describe('The range band.'),
  range: length('The gap between the hulls').nullable(),
  bearing: count('From firer to target, in degrees; null on a real table.').nullable(),
  onFlank: flag('Whether it strikes the flank or rear.'),
  uphill: flag('Whether the target is higher than the firer.'),
  inCover: flag('Whether the target is in or behind light cover.'),
});

export const placementSchema = namedObject('Placement', 'Where a unit stands.', {
  unit: text('The unit.'),
  pose: poseSchema.describe('Its place and facing.'),
});

export const routeSchema = namedObject('Route', 'The way that a unit means to go.', {
  path: z.array(pointSchema).describe('The waypoints still ahead.'),
  facing: count('Its facing at the end, in degrees.'),
  reversing: flag('Whether it drives backwards.'),
});

export const trackSchema = namedObject('Track', 'The way that a unit went.', {
  path: z.array(pointSchema).describe('From where it started to where it stopped.'),
  pose: poseSchema.describe('Its place and facing afterwards.'),
});

export const allowanceSchema = namedObject('Allowance', 'How far an order lets a unit move.', {
  moves: count('The number of moves: 1, 2 or 3.'),
  fixed: length('The fixed part of each move'),
  rolled: length('The rolled parts together'),
});

export const chanceSchema = namedObject('ShotChance', 'A shot that opportunity fire could take.', {
  unit: text('The unit that would fire.'),
  at: length("How far along the target's remaining path it would be halted"),
  pose: poseSchema.nullable().describe('Where the target would be; null on a real table.'),
  aim: aimSchema.nullable().describe('The shot; null on a real table, where it is measured afterwards.'),
});

export type SpecialRule = z.infer<typeof specialRuleSchema>;
export type Band = z.infer<typeof bandSchema>;
export type GroupOrder = z.infer<typeof groupOrderSchema>;
export type Aim = z.infer<typeof aimSchema>;
export type Placement = z.infer<typeof placementSchema>;
export type Route = z.infer<typeof routeSchema>;
export type Track = z.infer<typeof trackSchema>;
export type Allowance = z.infer<typeof allowanceSchema>;
export type ShotChance = z.infer<typeof chanceSchema>;
