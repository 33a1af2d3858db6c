import { pointSchema } from '@sandtable/battlefield';
import * as z from 'zod';

export const MOST_FIGURES = 1000;
export const MOST_WAYPOINTS = 50;

export const reference = z.string().min(1).max(80);

export const moraleSchema = z
  .enum(['bold', 'shaken', 'panicked', 'fanatic'])
  .meta({ id: 'PhoenixMorale', description: "A figure's morale." });

export const unitMoraleSchema = z
  .enum(['bold', 'shaken', 'broken'])
  .meta({ id: 'PhoenixUnitMorale', description: 'The morale of a unit as a whole.' });

export const echelonSchema = z
  .enum(['hero', 'fireteam', 'squad', 'platoon', 'company'])
  .meta({ id: 'PhoenixEchelon', description: 'The size of a unit or formation.' });

export const fateSchema = z
  .enum(['incapacitated', 'straggled', 'surrendered', 'fled', 'executed', 'shotByOwnSide', 'removed'])
  .meta({ id: 'PhoenixFate', description: 'Why a figure left play.' });

export const injurySchema = z
  .enum(['none', 'graze', 'lightWound', 'criticalWound'])
  .meta({ id: 'PhoenixInjury', description: 'What a hit or a blast does.' });

export const actionKindSchema = z
  .enum(['move', 'doubleTime', 'moveAndFire', 'disciplinedFire', 'raggedFire', 'throw', 'melee'])
  .meta({ id: 'PhoenixActionKind', description: 'What one figure does with one Command Point.' });

export const fireStyleSchema = z
  .enum(['disciplined', 'moving', 'ragged'])
  .meta({ id: 'PhoenixFireStyle', description: 'How a figure fires.' });

export const triggerSchema = z.enum(['ask', 'never', 'within', 'killZone']).meta({
  id: 'PhoenixTrigger',
  description: 'When a unit interrupts. A hidden unit that is set to ask springs when it first has a shot.',
});

export const standingOrderSchema = z
  .object({
    when: triggerSchema.describe('When to interrupt.'),
    within: z.int().nullable().describe('For `within`: the range, in hundredths of an inch.'),
    killZone: z.array(pointSchema).describe('For `killZone`: its corners.'),
  })
  .meta({ id: 'PhoenixStandingOrder', description: 'What a unit does when it could interrupt.' });

export const attackSchema = z
  .object({
    attacker: z.string().describe('The figure that strikes.'),
    defender: z.string().describe('The figure that is struck at.'),
  })
  .meta({ id: 'PhoenixMeleeAttack', description: 'A blow that is about to fall.' });

export type Morale = z.infer<typeof moraleSchema>;
export type Echelon = z.infer<typeof echelonSchema>;
export type Fate = z.infer<typeof fateSchema>;
export type Injury = z.infer<typeof injurySchema>;
export type ActionKind = z.infer<typeof actionKindSchema>;
export type FireStyle = z.infer<typeof fireStyleSchema>;
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export type MeleeAttack = z.infer<typeof attackSchema>;
