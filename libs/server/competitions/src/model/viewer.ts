import { hasRole, keyIssuerOf, maySee, type Caller } from '@sandtable/server-identity';
import type { Admission } from './keys';
import type { EntrantRecord, LoadedCompetition } from './loaded-competition';

/** What a caller is to a competition. */
export interface Viewer {
  isOrganiser: boolean;
  /** The key's entrant, or else the caller's own. */
  me: EntrantRecord | undefined;
  /** Whether `me` is known by their key. */
  byKey: boolean;
  byToken: boolean;
  /** What the request's key admits by, if it works. */
  admission: Admission | undefined;
  /** What the keys that they are given rest on: their own right to read, or else their key. None for a widget. */
  right: Admission | undefined;
}

function entrantOfGuest(competition: LoadedCompetition, caller: Caller | null): EntrantRecord | undefined {
  const guestId = caller?.onlySeat ? undefined : caller?.guest?.id;
  if (!guestId) return undefined;
  return competition.entrants.find((each) => each.guestId === guestId || each.partner?.guestId === guestId);
}

/** The key's entrant, or else the caller's own. */
export function ownEntrantIn(
  competition: LoadedCompetition,
  caller: Caller | null,
  admission?: Admission,
): EntrantRecord | undefined {
  return entrantOfKey(competition, admission) ?? entrantOfGuest(competition, caller);
}

function entrantOfKey(competition: LoadedCompetition, admission?: Admission): EntrantRecord | undefined {
  return admission?.entrantId ? competition.entrant(admission.entrantId) : undefined;
}

export function viewerIn(
  competition: LoadedCompetition,
  caller: Caller | null,
  admission?: Admission,
): Viewer {
  const { record } = competition;
  const keyed = entrantOfKey(competition, admission);
  const own = entrantOfGuest(competition, caller);
  const issuer = caller && (own !== undefined || maySee(caller, record)) ? keyIssuerOf(caller) : undefined;
  return {
    isOrganiser: !caller || hasRole(caller, record.clubId, 'organiser'),
    me: keyed ?? own,
    byKey: keyed !== undefined,
    byToken: caller?.token !== undefined,
    admission,
    right: issuer ? { issuer } : admission?.link === 'widget' ? undefined : admission,
  };
}
