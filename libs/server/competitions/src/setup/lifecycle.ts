import { counted } from '@sandtable/battle';
import { isOpen, setUpWarnings, type Warning } from '@sandtable/competition';
import { conflict } from '../../../platform/src/common/failures';
import { removeRound } from '../rounds/drafts';
import type { Done } from '../store/change';
import type { Sheet } from '../store/sheet';
import type { Trial } from './setup.shapes';

/** For a field that has not been entered yet. */
export function trialWarnings({ settings, entrants }: Trial): Warning[] {
  const field = Array.from({ length: entrants }, (_, index) => ({
    id: String(index),
    name: `Player ${index + 1}`,
    club: null,
    side: null,
    rating: 0,
    division: 1,
    active: true,
  }));
  return setUpWarnings({ settings, seed: 0, entrants: field, rounds: [] });
}

export function open(sheet: Sheet): Done {
  if (sheet.head.status !== 'draft') return undefined;
  sheet.head.status = 'open';
  return sheet.note('competition-opened', `Opened "${sheet.head.name}" for sign-up.`);
}

export function obstacleToFinishing(sheet: Sheet): Done {
  const { length } = sheet.published;
  if (length === 0) return conflict('not-begun', 'No round has been published. Delete it instead.');
  const unfinished = sheet.games.filter((game) => isOpen(game) && game.round <= length);
  return unfinished.length > 0
    ? conflict('round-unfinished', `A result is still needed for ${counted(unfinished.length, 'game')}.`)
    : undefined;
}

export function finish(sheet: Sheet): Done {
  const { head, draft } = sheet;
  if (head.status === 'finished') return undefined;
  const obstacle = obstacleToFinishing(sheet);
  if (obstacle) return obstacle;
  if (draft) removeRound(sheet, draft);
  head.status = 'finished';
  head.checkInOpen = false;
  return sheet.note('competition-finished', `Finished "${head.name}".`);
}

export function reopen(sheet: Sheet): Done {
  if (sheet.head.status !== 'finished') return undefined;
  sheet.head.status = 'running';
  return sheet.note('competition-reopened', `Reopened "${sheet.head.name}".`);
}
