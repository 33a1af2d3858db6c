import * as z from 'zod';
import { SIDES } from './seats';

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
