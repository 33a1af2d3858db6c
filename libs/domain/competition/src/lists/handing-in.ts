import { listed } from '@sandtable/battle';
import { nameKey } from '../model/names';
import type { ListRules, ListStatus } from './list-rules';
import { areListsRevealed, isPastDeadline, type ListProgress } from './secrecy';

/** What an entrant has handed in, without the list's own text or file. */
export interface Army {
  faction: string;
  points: number | null;
  form: 'text' | 'pdf' | null;
  status: ListStatus;
  /** An organiser's, to the entrant. */
  note: string;
  givenAt: number;
}

export interface ListRefusal {
  code: string;
  message: string;
}

const MOST_FACTIONS_NAMED = 12;

/** Whether it is all that the event asks for. A faction may have been given before lists were asked for. */
export function isHandedIn({ ask }: ListRules, army: Army | null | undefined): army is Army {
  return !!army && (ask !== 'lists' || army.form !== null);
}

/** Why an entrant cannot hand in a list now. An organiser still can. */
export function obstacleToHandingIn(
  rules: ListRules,
  progress: ListProgress,
  present: Army | null | undefined,
): ListRefusal | undefined {
  if (present?.status === 'returned') return undefined;
  if (isPastDeadline(rules, progress.now))
    return { code: 'lists-closed', message: 'The deadline for lists has passed. Ask an organiser.' };
  // Nobody may tailor a list to their opponent, or to lists that were secret when they wrote theirs.
  const hasSeenOthers = rules.reveal !== 'atOnce' && areListsRevealed(rules, progress);
  if (!isHandedIn(rules, present) || !(progress.hasBegun || hasSeenOthers)) return undefined;
  const since = progress.hasBegun ? 'Play has begun' : 'The lists have been revealed';
  return { code: 'list-locked', message: `${since}, so only an organiser can change yours.` };
}

/** A game with no factions of its own takes any. */
export function factionAmong(factions: readonly string[], given: string): string | undefined {
  return factions.length === 0 ? given : factions.find((faction) => nameKey(faction) === nameKey(given));
}

export function unknownFaction(factions: readonly string[]): ListRefusal {
  const choice = factions.length > MOST_FACTIONS_NAMED ? '' : ` Choose ${listed([...factions], 'or')}.`;
  return { code: 'unknown-faction', message: `That is not one of this game's factions.${choice}` };
}

export function faultInList(
  { ask, pointsLimit }: ListRules,
  { points, form }: Pick<Army, 'points' | 'form'>,
): ListRefusal | undefined {
  if (ask !== 'lists') return undefined;
  if (form === null) return { code: 'list-needed', message: 'Paste the list, or choose a PDF of it.' };
  if (pointsLimit === null) return undefined;
  if (points === null)
    return { code: 'points-needed', message: `Give the list's points. The limit is ${pointsLimit}.` };
  if (points <= pointsLimit) return undefined;
  const message = `At ${points} points, the list is ${points - pointsLimit} over the limit of ${pointsLimit}.`;
  return { code: 'over-the-limit', message };
}

/** Keeps an army builder's indents, tabs and bullets. Only line ends, unprintable marks and blank ends change. */
export function tidiedList(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\uFEFF/gu, '')
    .replace(/^\s*\n/, '')
    .trimEnd();
}
