import { nameSchema } from '@sandtable/battle';
import { z } from 'zod';

export const guestSchema = z
  .object({
    id: z.string().describe('The opaque id that logs record.'),
    name: z.string().nullable().describe('What other players see.'),
  })
  .meta({
    id: 'Guest',
    description: 'A person, with or without an account, who owns seats and saved scenarios.',
  });

export const newGuestSchema = z
  .object({
    guest: guestSchema,
    token: z.string().describe('Send it as `Authorization: Bearer TOKEN`. It is shown only now.'),
  })
  .meta({ id: 'NewGuest', description: "A program's new identity." });

export const guestNameSchema = z
  .strictObject({ name: nameSchema.nullish().describe('What other players see.') })
  .meta({ id: 'GuestName', description: 'A display name, or none.' });

export type Guest = z.infer<typeof guestSchema>;
export type NewGuest = z.infer<typeof newGuestSchema>;
export type GuestName = z.infer<typeof guestNameSchema>;
