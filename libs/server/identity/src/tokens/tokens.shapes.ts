import { DAY_MS, nameSchema, seatSchema } from '@sandtable/battle';
import { connectionSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { scopeSchema } from '../callers/scopes';
import { TOKEN_LIMITS } from './limits';

const YEAR_MS = 366 * DAY_MS;

export const apiTokenSchema = z
  .object({
    id: z.string().describe('For `revokeToken`.'),
    kind: z.enum(['person', 'club', 'seat']).meta({
      id: 'TokenKind',
      description: 'Whom a token acts for: a person, a club, or one seat of a battle.',
    }),
    name: z.string().describe("What it is for. A seat's token has the name of its battle's scenario."),
    hint: z.string().describe('How the token begins, to recognise it by.'),
    scopes: z.array(scopeSchema).describe('What it may do.'),
    clubId: z.string().nullable().describe("The club of a club's token."),
    creatorName: z
      .string()
      .nullable()
      .describe("Who made a club's token, unless that account has been erased."),
    isOrphaned: z
      .boolean()
      .describe("True for a club's token whose maker is no longer an owner of the club. It expired then."),
    battleId: z.string().nullable().describe("The battle of a seat's token."),
    seat: seatSchema.nullable().describe("The seat of a seat's token."),
    createdAt: z.number().describe('When it was made.'),
    expiresAt: z.number().nullable().describe('When it stops working; null for never.'),
    isExpired: z.boolean().describe('Whether that time has come.'),
    lastUsedAt: z.number().nullable().describe('When it was last sent, to within a minute; null for never.'),
  })
  .meta({ id: 'ApiToken', description: 'What is known of an API token. The token itself is not kept.' });

export const apiTokenConnectionSchema = connectionSchema('ApiToken', apiTokenSchema);

export const createdTokenSchema = z
  .object({
    token: z.string().describe('Send it as `Authorization: Bearer TOKEN`. It is shown only now.'),
    details: apiTokenSchema.describe('The token as its list shows it.'),
  })
  .meta({ id: 'CreatedToken', description: 'A new API token.' });

export const createTokenSchema = z
  .strictObject({
    name: nameSchema.describe('What it is for, such as "Stream overlay".'),
    scopes: z.array(scopeSchema).max(20).describe('What it may do. `read` is always included.'),
    expiresAt: z
      .number()
      .refine((time) => time > Date.now(), 'Choose a time in the future, in milliseconds since 1970')
      .refine(
        (time) => time < Date.now() + TOKEN_LIMITS.longestYears * YEAR_MS,
        `Choose a time within ${TOKEN_LIMITS.longestYears} years, or none`,
      )
      .nullish()
      .describe('When it stops working. By default, never.'),
  })
  .meta({ id: 'CreateToken', description: 'The terms of a new API token.' });

export type ApiToken = z.infer<typeof apiTokenSchema>;
export type CreatedToken = z.infer<typeof createdTokenSchema>;
export type CreateToken = z.infer<typeof createTokenSchema>;
