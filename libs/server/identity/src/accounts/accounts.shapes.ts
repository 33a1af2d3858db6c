import { nameSchema } from '@sandtable/battle';
import { connectionSchema, linkSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { clubSchema } from '../clubs/clubs.shapes';
import { clubRoleSchema } from '../callers/roles';
import { ACCOUNT_LIMITS } from './limits';

const { least, most } = ACCOUNT_LIMITS.passwordCharacters;
const OBVIOUS = /^(?:(.{1,4})\1+|0?123456789\d*|(?:password|qwertyuiop|sandtable)[\d!]*)$/is;

const typedUsername = z.string().max(200).trim().normalize('NFKC').toLowerCase();
export const typedPassword = z.string().max(most);
const newPassword = typedPassword
  .min(least, `Use at least ${least} characters`)
  .refine((password) => !OBVIOUS.test(password), 'This password is too easy to guess')
  .describe(`From ${least} to ${most} characters.`);

const accountFields = {
  id: z.string().describe("The person's id, which `me` gives too."),
  username: z.string().describe('For signing in.'),
  name: z.string().nullable().describe('What other players see.'),
  isAdministrator: z.boolean().describe('Whether it looks after this server.'),
};

export const accountSchema = z
  .object({
    ...accountFields,
    clubs: z.array(clubSchema).describe('The clubs that it belongs to, by name.'),
    newRecoveryCodes: z
      .array(z.string())
      .optional()
      .describe(
        'Only in the answer to `signUp`, `changePassword` or `resetPassword`, and never shown again.',
      ),
  })
  .meta({ id: 'Account', description: "The caller's own account." });

const accountSummarySchema = z
  .object({ ...accountFields, createdAt: z.number().describe('When it signed up.') })
  .meta({ id: 'AccountSummary', description: 'An account, as an administrator sees it.' });

export const accountConnectionSchema = connectionSchema('Account', accountSummarySchema);

export const signUpSchema = z
  .strictObject({
    username: typedUsername
      .regex(/^[\p{L}\p{M}\p{N}._@+-]{2,64}$/u, 'Use 2 to 64 letters, digits or . _ - + @, with no spaces')
      .describe('For signing in. Letter case does not matter.'),
    password: newPassword,
    name: nameSchema
      .optional()
      .describe("What other players see. By default, the guest's name or the username."),
    link: z.string().max(200).optional().describe("A one-time link's token, which this uses up."),
  })
  .refine(({ username, password }) => password.toLowerCase() !== username, {
    path: ['password'],
    message: 'The password cannot be the username',
  })
  .meta({ id: 'SignUp', description: 'A new account.' });

export const signInSchema = z
  .strictObject({
    username: typedUsername.describe('Letter case does not matter.'),
    password: typedPassword.describe("The account's password."),
    bringGuest: z
      .boolean()
      .optional()
      .describe("Whether the account takes over what this browser's guest has. By default, it does."),
  })
  .meta({ id: 'SignIn', description: 'Who is signing in.' });

export const changePasswordSchema = z.object({ current: typedPassword, password: newPassword });
export const resetPasswordSchema = z.object({ token: z.string().max(200), password: newPassword });
export const recoverAccountSchema = z.object({
  username: typedUsername,
  code: z.string().max(200),
  password: newPassword,
});
export const confirmationSchema = z.object({ password: typedPassword.optional() });

const linkTerms = {
  purpose: z.enum(['administrator', 'signUp', 'invitation', 'claim', 'reset']).meta({
    id: 'LinkPurpose',
    description: 'It makes an administrator, an account, a member, the holder of a place, or a new password.',
  }),
  role: clubRoleSchema.nullable().describe('The role that it gives in its club.'),
  playerName: z.string().nullable().describe('The place on the roster that it is for.'),
  expiresAt: z.number().describe('When it stops working.'),
};

export const linkOfferSchema = z
  .object({
    ...linkTerms,
    clubId: z.string().nullable().describe('The club that it comes from.'),
    clubName: z.string().nullable().describe("That club's name."),
    username: z.string().nullable().describe('Whose password it resets.'),
  })
  .meta({ id: 'LinkOffer', description: 'What a one-time link does.' });

const openLinkSchema = z
  .object({
    id: z.string().describe('For `revokeClubLink`.'),
    ...linkTerms,
    issuerName: z.string().nullable().describe('Who made it; null for the server.'),
  })
  .meta({ id: 'OpenLink', description: "A club's link that nobody has used yet." });

export const openLinkConnectionSchema = connectionSchema('OpenLink', openLinkSchema);

export const oneTimeLinkSchema = z
  .object({
    token: z.string().describe('It works once, and is shown only now.'),
    link: linkSchema,
    expiresAt: linkTerms.expiresAt,
  })
  .meta({ id: 'OneTimeLink', description: 'A new link, to hand to one person.' });

export const dataExportSchema = z
  .object({
    fileName: z.string().describe('A name to save it under.'),
    text: z.string().describe('The file: JSON, in the format `sandtable-person/1`.'),
  })
  .meta({ id: 'DataExport', description: 'All that this server keeps about the caller.' });

export type Account = z.infer<typeof accountSchema>;
export type AccountSummary = z.infer<typeof accountSummarySchema>;
export type SignUp = z.infer<typeof signUpSchema>;
export type SignIn = z.infer<typeof signInSchema>;
export type ChangePassword = z.infer<typeof changePasswordSchema>;
export type ResetPassword = z.infer<typeof resetPasswordSchema>;
export type RecoverAccount = z.infer<typeof recoverAccountSchema>;
export type Confirmation = z.infer<typeof confirmationSchema>;
export type LinkOffer = z.infer<typeof linkOfferSchema>;
export type OpenLink = z.infer<typeof openLinkSchema>;
export type OneTimeLink = z.infer<typeof oneTimeLinkSchema>;
export type DataExport = z.infer<typeof dataExportSchema>;
