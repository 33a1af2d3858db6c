import { z } from 'zod';
import { typedPassword } from '../accounts.shapes';

const email = z
  .string()
  .max(254)
  .trim()
  .regex(z.regexes.html5Email, 'Give one address, such as name@example.org');

export const recoveryOptionsSchema = z
  .object({
    email: z.string().nullable().describe('The confirmed address. Nobody else sees it.'),
    unconfirmedEmail: z.string().nullable().describe('An address whose link has not been followed yet.'),
    codesLeft: z.int().describe('How many recovery codes are unused.'),
  })
  .meta({ id: 'RecoveryOptions', description: 'How the caller could get back in without their password.' });

export const recoveryCodesSchema = z
  .object({ codes: z.array(z.string()).describe('Each works once. They are shown only now.') })
  .meta({ id: 'RecoveryCodes', description: 'A new set of recovery codes.' });

export const emailAddressSchema = z
  .object({ email: z.string().describe('The address.') })
  .meta({ id: 'EmailAddress', description: 'The address that a request was about.' });

export const currentPasswordSchema = z.object({ password: typedPassword });
export const setEmailSchema = z.object({ email, password: typedPassword });
export const resetRequestSchema = z.object({ email });
export const confirmEmailSchema = z.object({ token: z.string().max(200) });

export type RecoveryOptions = z.infer<typeof recoveryOptionsSchema>;
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;
export type EmailAddress = z.infer<typeof emailAddressSchema>;
export type CurrentPassword = z.infer<typeof currentPasswordSchema>;
export type SetEmail = z.infer<typeof setEmailSchema>;
