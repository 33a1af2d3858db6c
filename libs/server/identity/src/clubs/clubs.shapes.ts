import { nameSchema } from '@sandtable/battle';
import {
  connectionSchema,
  forwardPageSchema,
  isUuid,
  revisionField,
  revisionOf,
} from '@sandtable/server-platform';
import { z } from 'zod';
import type { Caller } from '../callers/caller';
import type { ClubRow, PlayerRow } from './clubs.entities';
import { CLUB_LIMITS } from './limits';
import { clubRoleSchema, roleIn } from '../callers/roles';
import { takesPart } from '../permissions/visibility';

export const clubSchema = z
  .object({
    id: z.string().describe("The club's id."),
    name: z.string().describe('Its name.'),
    description: z.string().describe('Plain text, such as where and when it meets.'),
    isPublic: z.boolean().describe('Whether it is listed, with its page and roster open to anybody.'),
    isSample: z.boolean().describe('True for the made-up club of `serve --demo`.'),
    myRole: clubRoleSchema.nullable().describe("The caller's role; null for an outsider."),
    revision: revisionField('its settings', '`updateClub`'),
  })
  .meta({ id: 'Club', description: 'People who play together, with their roster and competitions.' });

export const playerSchema = z
  .object({
    id: z.string().describe("The player's id."),
    clubId: z.string().describe('The club whose roster this is.'),
    name: z.string().describe('Unique on the roster.'),
    homeClub: z.string().nullable().describe('A home club or team. Club-mates are kept apart in pairings.'),
    startingRating: z.number().nullable().describe('The rating before any game here.'),
    claimed: z.boolean().describe('Whether somebody with an account has claimed this place.'),
    mine: z.boolean().describe("Whether it is the caller's."),
    revision: revisionField('their details', '`updatePlayer`'),
  })
  .meta({ id: 'Player', description: "A place on a club's roster. It needs no account." });

const memberSchema = z
  .object({
    id: z.string().describe("The person's id."),
    name: z.string().describe('The name on the roster.'),
    role: clubRoleSchema,
    playerId: z.string().nullable().describe('The place on the roster.'),
    mine: z.boolean().describe('Whether it is the caller.'),
    joinedAt: z.number().describe('When the person joined.'),
  })
  .meta({ id: 'Member', description: 'Somebody with an account and a role in a club.' });

const auditEntrySchema = z
  .object({
    id: z.string().describe("The line's id."),
    at: z.number().describe('When it was done.'),
    actorName: z.string().nullable().describe('Who did it; null when that is no longer known.'),
    action: z.string().describe('A stable name for what was done, such as `role-changed`.'),
    summary: z.string().describe('What was done, as a sentence.'),
    reason: z.string().nullable().describe('The reason that was given.'),
  })
  .meta({ id: 'AuditEntry', description: "One line of a club's audit trail." });

export const auditPageSchema = forwardPageSchema.extend({
  subject: z
    .string()
    .refine(isUuid, 'Expected an id')
    .optional()
    .describe('Only what concerns this, such as a competition.'),
});

export const memberConnectionSchema = connectionSchema('Member', memberSchema);
export const auditConnectionSchema = connectionSchema('AuditEntry', auditEntrySchema);
export const clubConnectionSchema = connectionSchema('Club', clubSchema);
export const playerConnectionSchema = connectionSchema('Player', playerSchema);

export const clubDetailsSchema = z
  .strictObject({
    name: nameSchema.describe("The club's name."),
    description: z
      .string()
      .trim()
      .max(CLUB_LIMITS.descriptionCharacters)
      .optional()
      .describe('Plain text, such as where and when it meets.'),
    isPublic: z.boolean().optional().describe('Whether outsiders may see it. A new club is public.'),
  })
  .meta({ id: 'ClubDetails', description: "A club's settings. What is left out stays as it is." });

export const playerDetailsSchema = z
  .strictObject({
    name: nameSchema.describe('Unique on the roster, whatever its letter case.'),
    homeClub: nameSchema.nullish().describe('A home club or team.'),
    startingRating: z.number().min(0).max(4000).nullish().describe('The rating before any game here.'),
  })
  .meta({ id: 'PlayerDetails', description: 'What a roster says of a player.' });

export type Club = z.infer<typeof clubSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Member = z.infer<typeof memberSchema>;
export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditPage = z.infer<typeof auditPageSchema>;
export type ClubDetails = z.infer<typeof clubDetailsSchema>;
export type PlayerDetails = z.infer<typeof playerDetailsSchema>;

export function editableClub({ name, description, isPublic }: ClubDetails): ClubDetails {
  return { name, description, isPublic };
}

export function clubOf(caller: Caller, { id, name, description, isPublic, isSample }: ClubRow): Club {
  const revision = revisionOf(editableClub({ name, description, isPublic }));
  return { id, name, description, isPublic, isSample, revision, myRole: roleIn(caller, id) ?? null };
}

export function editablePlayer({ name, homeClub, startingRating }: PlayerDetails): PlayerDetails {
  return { name, homeClub, startingRating };
}

export function playerOf(caller: Caller, row: Omit<PlayerRow, 'nameKey' | 'createdAt'>): Player {
  const { id, clubId, name, homeClub, startingRating, guestId } = row;
  const mine = takesPart(caller, { people: [guestId] });
  const revision = revisionOf(editablePlayer(row));
  return { id, clubId, name, homeClub, startingRating, revision, claimed: guestId !== null, mine };
}
