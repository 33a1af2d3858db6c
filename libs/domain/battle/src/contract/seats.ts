import * as z from 'zod';

export const SIDES = ['blue', 'red'] as const;

export const sideSchema = z.enum(SIDES).meta({ id: 'Side', description: 'One of the two armies.' });
export const seatSchema = z
  .enum([...SIDES, 'umpire'])
  .meta({ id: 'Seat', description: "A side's player, or the umpire." });
export const viewerSchema = z
  .enum([...SIDES, 'umpire', 'spectator'])
  .meta({ id: 'Viewer', description: 'Whose knowledge something is limited to. The umpire knows all.' });

export const seatChangeSchema = z
  .enum([
    'handedOver',
    'offeredAgain',
    'entrantKey',
    'signedIn',
    'recovered',
    'withdrawn',
    'shared',
    'unshared',
  ])
  .meta({ id: 'SeatChange', description: 'How a taken seat passed on.' });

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
