import { entryStateOf, type EntryState, type EntryTerms } from '@sandtable/competition';
import { hasRole, type Caller } from '@sandtable/server-identity';
import type { LoadedCompetition } from './loaded-competition';
import type { Viewer } from './viewer';
import type { WaitingRecord } from './waiting.entities';

export function entryTermsOf(competition: LoadedCompetition): EntryTerms {
  const { record, format, entrants, isShared } = competition;
  const { status, visibility, arrangements } = record;
  return {
    registration: arrangements.registration ?? 'members',
    isDraft: status === 'draft',
    isPrivate: visibility === 'private',
    takesEntries: status === 'open' || (status === 'running' && format.hasChallenges),
    opensAt: arrangements.entryOpensAt ?? null,
    closesAt: arrangements.entryClosesAt ?? null,
    cap: arrangements.maxEntrants,
    entrants: isShared ? record.entrantCount : entrants.filter(({ dropped }) => !dropped).length,
  };
}

export function ownWaitingIn(
  { waiting }: LoadedCompetition,
  caller: Caller | null,
): WaitingRecord | undefined {
  return caller?.onlySeat ? undefined : waiting.find(({ guestId }) => guestId === caller?.guest?.id);
}

export function entryStateFor(
  competition: LoadedCompetition,
  caller: Caller | null,
  { me, isOrganiser }: Viewer,
  guestPlay: boolean,
): EntryState {
  const applicant = {
    isOrganiser,
    isEntered: me !== undefined,
    isWaiting: ownWaitingIn(competition, caller) !== undefined,
    isMember: !!caller && hasRole(caller, competition.record.clubId, 'member'),
    needsAccount: !guestPlay && !caller?.account,
  };
  return entryStateOf(entryTermsOf(competition), applicant, Date.now());
}
