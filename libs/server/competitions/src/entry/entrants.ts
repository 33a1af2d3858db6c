import { counted } from '@sandtable/battle';
import { splitIntoDivisions } from '@sandtable/competition';
import { conflict, forbidden, notFound } from '../../../platform/src/common/failures';
import { ifFinished, onEntrant, type Change, type Done } from '../store/change';
import type { EntrantRecord, Sheet } from '../store/sheet';
import type { Viewer } from '../visit';
import type { EntrantChange } from './entry.shapes';

function ifBegun({ published }: Sheet, what: string): Done {
  return published.length > 0
    ? conflict('under-way', `${what} cannot be changed once play has begun.`)
    : undefined;
}

function ifSomebodyElse({ isOrganiser, me }: Viewer, entrant: EntrantRecord): Done {
  return isOrganiser || me === entrant
    ? undefined
    : forbidden('not-you', 'Only an organiser can do that for another player.');
}

function reorder(sheet: Sheet, entrants: EntrantRecord[]): void {
  sheet.entrants = entrants;
  for (const [index, entrant] of entrants.entries()) entrant.position = index + 1;
}

function outdateDraft({ draft }: Sheet): void {
  if (draft) draft.outdated = true;
}

export function changeEntrant(sheet: Sheet, id: string, change: EntrantChange): Done {
  const entrant = sheet.entrants.find((each) => each.id === id);
  if (!entrant) return notFound('entrant');
  const { club = entrant.club, side = entrant.side, rating = entrant.rating } = change;
  const { division = entrant.division, seed = entrant.position } = change;
  const isMoved = division !== entrant.division || seed !== entrant.position;
  if (!isMoved && club === entrant.club && side === entrant.side && rating === entrant.rating)
    return undefined;
  // A late entrant can still be put in his division.
  const hasPlayed = sheet.games.some(({ first, second }) => first === id || second === id);
  const obstacle =
    ifFinished(sheet) ?? (isMoved && hasPlayed ? ifBegun(sheet, 'His seed and division') : undefined);
  if (obstacle) return obstacle;
  Object.assign(entrant, { club, side, rating, division });
  reorder(sheet, sheet.entrants.filter((each) => each !== entrant).toSpliced(seed - 1, 0, entrant));
  if (isMoved) outdateDraft(sheet);
  return sheet.note('entrant-changed', `Changed the entry of ${sheet.mention(id)}.`);
}

export function divide(sheet: Sheet, count: number): Done {
  const { format } = sheet.head.settings;
  if (format !== 'league' && format !== 'ladder')
    return conflict('wrong-format', 'Only a league or a ladder has divisions.');
  const obstacle = ifBegun(sheet, 'The divisions');
  if (obstacle) return obstacle;
  const divisions = new Map(splitIntoDivisions(sheet.model, count).map(({ id, division }) => [id, division]));
  for (const entrant of sheet.entrants) entrant.division = divisions.get(entrant.id) ?? entrant.division;
  outdateDraft(sheet);
  return sheet.note(
    'divisions-set',
    `Shared the players among ${counted(new Set(divisions.values()).size, 'division')}.`,
  );
}

/** A game that he has in hand still needs its result, or becomes overdue. */
export function drop(id: string): Change {
  return onEntrant(id, (sheet, entrant, viewer) => {
    const obstacle = ifSomebodyElse(viewer, entrant) ?? ifFinished(sheet);
    if (obstacle || entrant.dropped) return obstacle;
    sheet.note('entrant-dropped', `Dropped ${sheet.mention(id)}.`);
    entrant.dropped = true;
    if (sheet.rounds.length === 0)
      reorder(
        sheet,
        sheet.entrants.filter((each) => each !== entrant),
      );
    return undefined;
  });
}

export function reinstate(sheet: Sheet, entrant: EntrantRecord): Done {
  const obstacle = ifFinished(sheet);
  if (obstacle || !entrant.dropped) return obstacle;
  entrant.dropped = false;
  // A draft may have him forfeiting.
  const { draft } = sheet;
  if (draft && sheet.gamesOf(draft).some(({ first, second }) => [first, second].includes(entrant.id)))
    outdateDraft(sheet);
  return sheet.note('entrant-returned', `Brought back ${sheet.mention(entrant.id)}.`);
}

export function bringBack(id: string): Change {
  return onEntrant(id, reinstate);
}

export function setCheckIn(isOpen: boolean): Change {
  return (sheet) => {
    const obstacle = ifFinished(sheet);
    if (obstacle || sheet.head.checkInOpen === isOpen) return obstacle;
    sheet.head.checkInOpen = isOpen;
    sheet.head.claimsOpen = isOpen;
    return sheet.note('check-in-set', `${isOpen ? 'Opened' : 'Closed'} check-in.`);
  };
}

/** An organiser who checks in a player dropped as absent also brings him back. */
export function checkIn(id: string, isPresent: boolean): Change {
  return onEntrant(id, (sheet, entrant, viewer) => {
    const obstacle = ifSomebodyElse(viewer, entrant) ?? ifFinished(sheet);
    if (obstacle) return obstacle;
    if (!viewer.isOrganiser && (!sheet.head.checkInOpen || entrant.dropped)) {
      return conflict('check-in-closed', 'Check-in is not open to you. See an organiser.');
    }
    entrant.checkedIn = isPresent;
    return isPresent ? reinstate(sheet, entrant) : undefined;
  });
}

export function dropAbsent(sheet: Sheet): Done {
  const field = sheet.entrants.filter(({ dropped }) => !dropped);
  const absent = field.filter(({ checkedIn }) => !checkedIn);
  if (absent.length === field.length)
    return conflict('nobody-present', 'Nobody has checked in, so this would drop everybody.');
  const obstacle = ifFinished(sheet);
  if (obstacle) return obstacle;
  for (const entrant of absent) entrant.dropped = true;
  sheet.head.checkInOpen = false;
  sheet.head.claimsOpen = false;
  return sheet.note(
    'absent-dropped',
    `Closed check-in, and dropped ${counted(absent.length, 'absent player')}.`,
  );
}
