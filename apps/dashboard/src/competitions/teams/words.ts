import { isPlayed, type TeamRules } from '@sandtable/competition';
import { otherSide } from '../game-sides';
import { winnerOf } from '../game-words';
import { figure, type Status } from '../words';
import type { Match, TeamPlayer } from '../data/teams';

export function playerIn({ first, second }: Match, id: string | null): TeamPlayer | undefined {
  return [...first.lineup, ...(second?.lineup ?? [])].find((each) => each.id === id);
}

export function matchInWords({ first, second }: Match): string {
  return second ? `${first.name} v ${second.name}` : first.name;
}

/** In the order of the hall's tables, with byes last. */
export function byTables(matches: readonly Match[]): Match[] {
  const place = ({ tables, second }: Match): number => (second ? (tables[0] ?? 0) : Number.MAX_SAFE_INTEGER);
  return matches.toSorted((one, other) => place(one) - place(other));
}

export function tableRange({ tables }: Pick<Match, 'tables'>): string {
  return tables.length > 0 ? `${tables[0]}–${tables.at(-1)}` : '';
}

export function tablesInWords(match: Pick<Match, 'tables'>): string {
  return tableRange(match) && `Tables ${tableRange(match)}`;
}

/** Nothing until a board has a result. */
export function scoreInWords({ first, second, boards }: Match): string {
  const hasScore = second && boards.some(({ firstScore }) => firstScore !== null);
  return hasScore ? `${figure(first.score)}–${figure(second.score)}` : '';
}

export function progressOf(match: Match): Status {
  const { second, step, result, boards } = match;
  if (!second) return ['Bye', 'plain'];
  if (step) return ['Captains are pairing', 'warning'];
  if (!result)
    return [
      `${boards.filter(({ firstScore }) => firstScore !== null).length} of ${boards.length} in`,
      'plain',
    ];
  const winner = winnerOf(result);
  const counted = `${figure(result.firstVictoryPoints)}–${figure(result.secondVictoryPoints)}`;
  const capped = counted === scoreInWords(match) ? '' : `, counts ${counted}`;
  if (!winner) return [isPlayed(result.outcome) ? `Drawn${capped}` : 'Both forfeited', 'plain'];
  return isPlayed(result.outcome)
    ? [`${match[winner]?.name} won${capped}`, 'accent']
    : [`${match[otherSide(winner)]?.name} forfeited`, 'plain'];
}

export const BOARD_PAIRINGS = [
  { value: 'order', label: 'By order', hint: 'First player against first, and so on.' },
  { value: 'lot', label: 'By lot', hint: 'Drawn when the round is published.' },
  {
    value: 'captains',
    label: 'By the captains',
    hint: 'Defenders and attackers, chosen in secret on their phones.',
  },
] as const;

export function teamRulesInWords({
  size,
  boards,
  matchScore,
  margin,
  win,
  draw,
  loss,
  rankBy,
  leastScore,
  mostScore,
}: TeamRules): string {
  const pairing = BOARD_PAIRINGS.find(({ value }) => value === boards)?.label.toLowerCase();
  const score = matchScore === 'boardsWon' ? 'boards won' : 'the sum of its games’ points';
  const ranking =
    rankBy === 'totalScore'
      ? 'Teams are ranked by their total score'
      : `A win is worth ${figure(win)}, a draw ${figure(draw)} and a loss ${figure(loss)}`;
  const bounds = [
    leastScore !== null && `at least ${figure(leastScore)}`,
    mostScore !== null && `at most ${figure(mostScore)}`,
  ].filter(Boolean);
  const capped = bounds.length > 0 ? ` A team’s score counts as ${bounds.join(' and ')}.` : '';
  return `${size} players, with boards paired ${pairing}. A match goes by ${score}${margin > 0 ? `, and needs a lead of ${figure(margin)} to be won` : ''}.${capped} ${ranking}.`;
}
