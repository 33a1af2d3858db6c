import { counted } from '@sandtable/battle';
import { splitIntoDivisions } from '@sandtable/competition';
import { conflict, forbidden, notFound } from '@sandtable/server-platform';
import { ifFinished, onEntrant, type Change, type Done } from '../model/change';
import type { EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Viewer } from '../model/viewer';
import type { EntrantChange } from './entry.shapes';

function ifBegun({ published }: LoadedCompetition, what: string): Done {
  return published.length > 0
    ? conflict('under-way', `${what} cannot be changed once play has begun.`)
    : undefined;
}

function ifSomebodyElse({ isOrganiser, me }: Viewer, entrant: EntrantRecord): Done {
  return isOrganiser || me === entrant
    ? undefined
    : forbidden('not-you', 'Only an organiser can do that for another player.');
}

function reorder(competition: LoadedCompetition, entrants: EntrantRecord[]): void {
  competition.entrants = entrants;
  for (const [index, entrant] of entrants.entries()) entrant.position = index + 1;
}

export function changeEntrant(competition: LoadedCompetition, id: string, change: EntrantChange): Done {
  const entrant = competition.entrants.find((each) => each.id === id);
  if (!entrant) return notFound('entrant');
  const { club = entrant.club, side = entrant.side, rating = entrant.rating } = change;
  const { division = entrant.division, seed = entrant.position } = change;
  const isMoved = division !== entrant.division || seed !== entrant.position;
  if (!isMoved && club === entrant.club && side === entrant.side && rating === entrant.rating)
    return undefined;
  // A late entrant can still be put in their division.
  const hasPlayed = competition.games.some(({ first, second }) => first === id || second === id);
  const obstacle =
    ifFinished(competition) ??
    (isMoved && hasPlayed ? ifBegun(competition, 'Their seed and division') : undefined);
  if (obstacle) return obstacle;
  Object.assign(entrant, { club, side, rating, division });
  reorder(
    competition,
    competition.entrants.filter((each) => each !== entrant).toSpliced(seed - 1, 0, entrant),
  );
  if (isMoved) competition.outdateDraft();
  return competition.note('entrant-changed', `Changed the entry of ${competition.mention(id)}.`);
}

export function setPaid(id: string, isPaid: boolean): Change {
  return onEntrant(id, (competition, entrant) => {
    if (Boolean(entrant.paidAt) === isPaid) return undefined;
    entrant.paidAt = isPaid ? new Date() : null;
    return competition.note('paid-set', `Marked ${competition.mention(id)} as ${isPaid ? '' : 'not '}paid.`);
  });
}

export function divide(competition: LoadedCompetition, count: number): Done {
  if (!competition.format.hasDivisions)
    return conflict('wrong-format', 'Only a league or a ladder has divisions.');
  const obstacle = ifBegun(competition, 'The divisions');
  if (obstacle) return obstacle;
  const divisions = new Map(
    splitIntoDivisions(competition.paired, count).map(({ id, division }) => [id, division]),
  );
  for (const entrant of competition.contenders)
    entrant.division = divisions.get(entrant.id) ?? entrant.division;
  competition.outdateDraft();
  return competition.note(
    'divisions-set',
    `Shared the ${competition.inOwnWords('players')} among ${counted(new Set(divisions.values()).size, 'division')}.`,
  );
}

/** A game that the player has in hand still needs its result, or becomes overdue. */
export function drop(id: string): Change {
  return onEntrant(id, (competition, entrant, viewer) => {
    const obstacle = ifSomebodyElse(viewer, entrant) ?? ifFinished(competition);
    if (obstacle || entrant.dropped) return obstacle;
    competition.note('entrant-dropped', `Dropped ${competition.mention(id)}.`);
    entrant.dropped = true;
    if (competition.rounds.length === 0)
      reorder(
        competition,
        competition.entrants.filter((each) => each !== entrant),
      );
    return undefined;
  });
}

export function reinstate(competition: LoadedCompetition, entrant: EntrantRecord): Done {
  const obstacle = ifFinished(competition);
  if (obstacle || !entrant.dropped) return obstacle;
  entrant.dropped = false;
  // A draft may have them forfeiting.
  const { draft } = competition;
  if (draft && competition.gamesOf(draft).some(({ first, second }) => [first, second].includes(entrant.id)))
    competition.outdateDraft();
  return competition.note('entrant-returned', `Brought back ${competition.mention(entrant.id)}.`);
}

export function bringBack(id: string): Change {
  return onEntrant(id, reinstate);
}

export function setCheckIn(isOpen: boolean): Change {
  return (competition) => {
    const obstacle = ifFinished(competition);
    if (obstacle || competition.record.checkInOpen === isOpen) return obstacle;
    competition.record.checkInOpen = isOpen;
    competition.record.claimsOpen = isOpen;
    return competition.note('check-in-set', `${isOpen ? 'Opened' : 'Closed'} check-in.`);
  };
}

/** An organiser who checks in a player dropped as absent also brings them back. */
export function checkIn(id: string, isPresent: boolean): Change {
  return onEntrant(id, (competition, entrant, viewer) => {
    const obstacle = ifSomebodyElse(viewer, entrant) ?? ifFinished(competition);
    if (obstacle) return obstacle;
    if (!viewer.isOrganiser && (!competition.record.checkInOpen || entrant.dropped)) {
      return conflict('check-in-closed', 'Check-in is not open to you. See an organiser.');
    }
    entrant.checkedIn = isPresent;
    return isPresent ? reinstate(competition, entrant) : undefined;
  });
}

export function dropAbsent(competition: LoadedCompetition): Done {
  const field = competition.entrants.filter(({ dropped }) => !dropped);
  const absent = field.filter(({ checkedIn }) => !checkedIn);
  if (absent.length === field.length)
    return conflict('nobody-present', 'Nobody has checked in, so this would drop everybody.');
  const obstacle = ifFinished(competition);
  if (obstacle) return obstacle;
  for (const entrant of absent) entrant.dropped = true;
  competition.record.checkInOpen = false;
  competition.record.claimsOpen = false;
  return competition.note(
    'absent-dropped',
    `Closed check-in, and dropped ${counted(absent.length, 'absent player')}.`,
  );
}
