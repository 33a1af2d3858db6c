import { seatSchema } from '@sandtable/battle';
import { linkSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { termsFields } from '../reading/battles.shapes';

export const contribution = z
  .string()
  .min(1)
  .max(200)
  .optional()
  .describe('Your share of the key to the dice. By default, random.');

export const invitationSchema = z
  .object({
    seat: seatSchema,
    token: z.string().describe('For `claimSeat`. It works once, and is shown only now.'),
    link: linkSchema,
  })
  .meta({ id: 'Invitation', description: 'The offer of one seat.' });

export const invitationPreviewSchema = z
  .object({
    battleId: z.string().describe("The battle's id."),
    seat: seatSchema.describe('The seat on offer.'),
    ...termsFields,
    claimed: z.boolean().describe('True once it has been used, or the holder of its seat has kept it.'),
    opensAt: z
      .number()
      .nullable()
      .describe("For a taken seat that the creator offers again: when its holder's time to keep it ends."),
    alreadySeated: z
      .boolean()
      .describe('True when the caller has a seat in this battle, and can just open it.'),
  })
  .meta({
    id: 'InvitationPreview',
    description: 'What an invitation offers. Reading it does not use it up.',
  });

export const claimSchema = z
  .strictObject({ contribution })
  .meta({ id: 'Claim', description: 'What a player brings to a seat.' });

export const seatTokenSchema = z
  .object({
    seat: seatSchema,
    token: z.string().describe('A bearer token for this seat alone. It is shown only now.'),
  })
  .meta({ id: 'SeatToken', description: 'Lets a program play one seat.' });

export type Invitation = z.infer<typeof invitationSchema>;
export type InvitationPreview = z.infer<typeof invitationPreviewSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type SeatToken = z.infer<typeof seatTokenSchema>;
