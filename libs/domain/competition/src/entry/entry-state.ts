import * as z from 'zod';

export const registrationSchema = z
  .enum(['members', 'anyone'])
  .meta({ id: 'Registration', description: 'Who may enter themselves.' });

export const entryStateSchema = z
  .enum([
    'entered',
    'waiting',
    'notOpenYet',
    'closed',
    'byInvitation',
    'membersOnly',
    'signInFirst',
    'full',
    'open',
  ])
  .meta({ id: 'EntryState', description: 'Whether somebody can enter themselves now, or why not.' });

export type Registration = z.infer<typeof registrationSchema>;
export type EntryState = z.infer<typeof entryStateSchema>;

export interface EntryTerms {
  registration: Registration;
  isDraft: boolean;
  /** Only organisers enter people. */
  isPrivate: boolean;
  /** Until play begins, and on a ladder until it ends. */
  takesEntries: boolean;
  opensAt: number | null;
  closesAt: number | null;
  cap: number | null;
  /** Those who have not dropped. */
  entrants: number;
}

export interface Applicant {
  isEntered: boolean;
  isWaiting: boolean;
  isMember: boolean;
  isOrganiser: boolean;
  /** They have no account, and the server allows no guests. */
  needsAccount: boolean;
}

/** Null where there is no cap. An organiser may enter more than the cap. */
export function placesLeft({ cap, entrants }: EntryTerms): number | null {
  return cap === null ? null : Math.max(0, cap - entrants);
}

function admits({ registration }: EntryTerms, { isMember }: Pick<Applicant, 'isMember'>): boolean {
  return isMember || registration === 'anyone';
}

/** What nobody can mend comes first, so that nobody signs in only to learn that entry has closed. */
export function entryStateOf(terms: EntryTerms, applicant: Applicant, now: number): EntryState {
  if (terms.isDraft) return 'notOpenYet';
  if (applicant.isEntered) return 'entered';
  if (applicant.isWaiting && terms.takesEntries) return 'waiting';
  if (!terms.takesEntries || now >= (terms.closesAt ?? Infinity)) return 'closed';
  if (terms.isPrivate && !applicant.isOrganiser) return 'byInvitation';
  if (!admits(terms, applicant)) return 'membersOnly';
  if (now < (terms.opensAt ?? 0)) return 'notOpenYet';
  if (applicant.needsAccount) return 'signInFirst';
  return placesLeft(terms) === 0 ? 'full' : 'open';
}

/** Who takes the free places, in order. They asked in time, so the closing date does not stop them. */
export function movingUp<Waiting extends Pick<Applicant, 'isMember'>>(
  terms: EntryTerms,
  waiting: readonly Waiting[],
): Waiting[] {
  if (!terms.takesEntries) return [];
  return waiting.filter((each) => admits(terms, each)).slice(0, placesLeft(terms) ?? Infinity);
}
