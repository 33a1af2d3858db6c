import type { ListRules } from '@sandtable/competition';
import { timeInWords, type BadgeProps } from '../../ui';
import type { Army } from '../data/lists';

export const REVEALS: Record<ListRules['reveal'], string> = {
  firstRound: 'Until the first pairings',
  deadline: 'Until the deadline',
  organiser: 'Until an organiser reveals them',
  finish: 'Until the event is over',
  atOnce: 'Not at all',
};

/** Such as "At most 2000 points. Due by Sat 9 Jan, 19:30. Secret until the deadline." */
export function listRulesInWords(rules: ListRules, areRevealed = false): string {
  const { ask, pointsLimit, deadline, reveal, secretFactions } = rules;
  const isSecret = !areRevealed && reveal !== 'atOnce' && (ask === 'lists' || secretFactions);
  const what =
    ask === 'factions' ? 'Factions' : secretFactions ? 'Lists and factions' : 'Lists, but not factions,';
  return [
    ask === 'lists' && pointsLimit !== null && `At most ${pointsLimit} points.`,
    deadline !== null && `Due by ${timeInWords(deadline)}.`,
    isSecret ? `${what} are secret ${REVEALS[reveal].toLowerCase()}.` : 'Open for all to read.',
  ]
    .filter(Boolean)
    .join(' ');
}

export const LIST_STATUSES: Record<Army['status'], [words: string, tone: BadgeProps['tone']]> = {
  submitted: ['Awaiting approval', 'plain'],
  approved: ['Approved', 'accent'],
  returned: ['Returned', 'danger'],
};
