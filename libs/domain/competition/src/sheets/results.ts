import type { Outcome } from '../model/competition';
import { nameKey } from '../model/names';
import { isBlank, wordOf } from './cells';
import type { Layout } from './headings';
import type { SheetLine } from './plan';
import { readSheet, type Read, type SheetSource } from './sheet';
import { meaningsOf, type SheetRow } from './sheet-row';

/** One game, with `player` as its first player. */
export interface ResultLine extends SheetLine {
  round: number;
  player: string;
  /** Null for a bye. */
  opponent: string | null;
  /** Undefined for a bye, or a game still to be played. */
  outcome: Outcome | undefined;
  playerPoints: number | undefined;
  opponentPoints: number | undefined;
  table: number | undefined;
}

/** How a sheet says each outcome, for `player`. */
export const OUTCOME_WORDS: Record<Outcome, string> = {
  firstWon: 'win',
  draw: 'draw',
  secondWon: 'loss',
  secondForfeited: 'forfeit win',
  firstForfeited: 'forfeit loss',
  bothForfeited: 'double forfeit',
};

// A bare 1 is left out: it is a win in chess and a draw in football.
const OUTCOMES = meaningsOf<Outcome | 'bye'>([
  ['firstWon', 'win won wins w victory'],
  ['draw', 'draw drew drawn d tie tied'],
  ['secondWon', 'loss lost lose loses l defeat'],
  ['secondForfeited', 'forfeitwin winbyforfeit wonbyforfeit walkover'],
  ['firstForfeited', 'forfeitloss lossbyforfeit lostbyforfeit forfeit forfeited noshow'],
  ['bothForfeited', 'doubleforfeit bothforfeited'],
  ['bye', 'bye'],
]);

const SCORES = new Map<string, Outcome>([
  ['1-0', 'firstWon'],
  ['0-1', 'secondWon'],
  ...['1⁄2-1⁄2', '1/2-1/2', '0.5-0.5', '0,5-0,5'].map((score): [string, Outcome] => [score, 'draw']),
]);

const HEADINGS = {
  round: 'round roundnumber roundno rd rnd week',
  player: 'player playername player1 playerone playera firstplayer name',
  opponent: 'opponent opponentname player2 playertwo playerb secondplayer',
  result: 'result outcome',
  "player's victory points": 'playervp playervps playervictorypoints player1vp vp victorypoints vpfor',
  "opponent's victory points": 'opponentvp opponentvps opponentvictorypoints player2vp vpagainst',
  table: 'table tablenumber tableno',
};

type Column = keyof typeof HEADINGS;

const LAYOUT: Layout<Column> = { headings: HEADINGS, needs: [['round', 'player', 'opponent', 'result']] };
const VICTORY_POINTS = { least: -1_000_000, most: 1_000_000 };

function lineOf(row: SheetRow<Column>): ResultLine {
  const { problems } = row;
  const round = row.figure(
    'round',
    { least: 1, most: 10_000, isWhole: true, isLikely: (value) => value < 1000 },
    /^(round|rd|r|week)\.? ?/i,
  );
  const said =
    SCORES.get(nameKey(row.text('result')).replaceAll(' ', '')) ??
    row.keyword('result', OUTCOMES, 'win, draw, loss, forfeit win, forfeit loss or double forfeit');
  const [player, named] = [row.text('player'), row.text('opponent')];
  const opponent = isBlank(named) || wordOf(named) === 'bye' ? null : named;
  row.checkLength("player's name", player);
  row.checkLength("opponent's name", named);
  if (isBlank(row.text('round'))) problems.push('The round is missing.');
  if (player === '') problems.push('The player is missing.');
  if (opponent === null && said !== undefined && said !== 'bye' && said !== 'firstWon') {
    problems.push('The opponent is missing. Only a bye has none, and its result is "win", "bye" or empty.');
  }
  if (opponent !== null && said === 'bye') problems.push('A bye has no opponent.');
  if (opponent !== null && nameKey(opponent) === nameKey(player))
    problems.push('The player and the opponent are the same.');
  return {
    row: row.number,
    round: round ?? 0,
    player,
    opponent,
    problems,
    outcome: said === 'bye' || opponent === null ? undefined : said,
    playerPoints: row.figure("player's victory points", VICTORY_POINTS),
    opponentPoints: row.figure("opponent's victory points", VICTORY_POINTS),
    table: row.figure(
      'table',
      { least: 1, most: 4096, isWhole: true, isLikely: (value) => value >= 10 },
      /^table ?/i,
    ),
  };
}

export function readResults(source: SheetSource): Promise<Read<ResultLine>> {
  return readSheet(source, LAYOUT, lineOf);
}
