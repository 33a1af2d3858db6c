import { z } from 'zod';
import { COMPETITION_LIMITS } from '../limits';
import { LARGEST_SEED, reasonSchema } from '../model/common.shapes';
import { timeSchema } from '../model/plan.shapes';

const round = z.int().min(1);

export const timerActionSchema = z
  .enum(['start', 'pause', 'reset'])
  .meta({ id: 'TimerAction', description: 'Starts or resumes, pauses, or goes back to the full length.' });

export const pairingRequestSchema = z.object({ round, seed: z.int().min(0).max(LARGEST_SEED).optional() });
export const discardSchema = z.object({ round, reason: reasonSchema.optional() });
export const tableMoveSchema = z.object({
  game: z.string(),
  table: z.int().min(1).max(COMPETITION_LIMITS.entrants),
});

export const halfPointByeSchema = z.object({ entrant: z.string(), round, given: z.boolean() });
export const tieOrderSchema = z.object({
  entrants: z.array(z.string().max(100)).max(COMPETITION_LIMITS.entrants),
});

export const scheduleSchema = z.object({
  round,
  startsAt: timeSchema.nullable().optional(),
  deadline: timeSchema.nullable().optional(),
});

export const timerRequestSchema = z.object({
  round,
  action: timerActionSchema.optional(),
  addMinutes: z.int().min(-1440).max(1440).optional(),
});

export type PairingRequest = z.infer<typeof pairingRequestSchema>;
export type HalfPointBye = z.infer<typeof halfPointByeSchema>;
export type TieOrder = z.infer<typeof tieOrderSchema>;
export type Discard = z.infer<typeof discardSchema>;
export type TableMove = z.infer<typeof tableMoveSchema>;
export type Schedule = z.infer<typeof scheduleSchema>;
export type TimerRequest = z.infer<typeof timerRequestSchema>;
