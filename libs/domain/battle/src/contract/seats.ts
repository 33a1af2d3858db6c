import type * as z from 'zod';
import type { seatChangeSchema, seatSchema, sideSchema, viewerSchema } from './seat-schemas';

export const SIDES = ['blue', 'red'] as const;

export type SeatChange = z.infer<typeof seatChangeSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Seat = z.infer<typeof seatSchema>;
export type Viewer = z.infer<typeof viewerSchema>;
export type BySide<T> = Record<Side, T>;

export function opponentOf(side: Side): Side {
  return side === 'blue' ? 'red' : 'blue';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { blue: valueFor('blue'), red: valueFor('red') };
}

export function knowsSecretsOf(viewer: Viewer, seat: Seat): boolean {
  return viewer === seat || viewer === 'umpire';
}
