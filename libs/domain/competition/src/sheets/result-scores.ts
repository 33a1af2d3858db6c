// The columns of a sheet of results that hold an event's named scores.
import type { GameScore } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { wordOf } from './cells';
import type { NamedColumn } from './headings';
import { scoresIn } from './outcomes';
import type { SheetRow } from './sheet-row';

export type Scored = Pick<Settings, 'scoring'>;

/** A figure is undefined where its cell is empty. */
export interface LineScore {
  score: string;
  first: number | undefined;
  second: number | undefined;
}

export const FIRST = ['player', 'player1', 'playerone', 'playera', 'p1', 'white', 'home'];
export const SECOND = ['opponent', 'player2', 'playertwo', 'playerb', 'p2', 'black', 'away'];
export const ANY_SCORE = { least: -1_000_000, most: 1_000_000 };

export function scoreHeadings({ name }: GameScore): [player: string, opponent: string] {
  return [`Player ${name}`, `Opponent ${name}`];
}

export function scoreColumns(event: Scored): NamedColumn[] {
  return scoringOf(event).gameScores.flatMap((score) => {
    const word = wordOf(score.name) || wordOf(score.key);
    const column = (name: string, sides: string[], ends: string[]): NamedColumn => ({
      name,
      headings: [...sides.map((side) => side + word), ...[...sides, ...ends].map((end) => word + end)],
      orElse: [word],
    });
    const [player, opponent] = scoreHeadings(score);
    return [column(player, FIRST, ['1', 'for']), column(opponent, SECOND, ['2', 'against'])];
  });
}

export function namedScoresIn(row: SheetRow, event: Scored): LineScore[] {
  return scoringOf(event).gameScores.flatMap((score) => {
    const [own, other] = scoreHeadings(score).map((name) => `=${name}` as const) as [
      `=${string}`,
      `=${string}`,
    ];
    const range = score.max === null ? ANY_SCORE : { least: 0, most: score.max };
    const inOneCell = row.has(other) ? undefined : scoresIn(row.text(own));
    const [first, second] = inOneCell ?? [row.figure(own, range), row.figure(other, range)];
    if ((first === undefined) !== (second === undefined) && row.problems.length === 0)
      row.warnings.push(`Only one player's ${score.name} is given.`);
    return first === undefined && second === undefined ? [] : [{ score: score.key, first, second }];
  });
}
