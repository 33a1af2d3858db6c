import { nameSchema } from '@sandtable/battle';
import { z } from 'zod';
import { guestSchema } from '../callers/caller';

export const newGuestSchema = z
  .object({
    guest: guestSchema,
    token: z.string().describe('Send it as `Authorization: Bearer TOKEN`. It is shown only now.'),
  })
  .meta({ id: 'NewGuest', description: "A program's new identity." });

export const guestNameSchema = z
  .strictObject({ name: nameSchema.nullish().describe('What other players see.') })
  .meta({ id: 'GuestName', description: 'A display name, or none.' });

export type NewGuest = z.infer<typeof newGuestSchema>;
export type GuestName = z.infer<typeof guestNameSchema>;
