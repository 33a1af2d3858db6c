import { listed } from '@sandtable/battle';
import type { Outcome } from '../model/competition';
import { isPlayed, turnedRound } from '../model/games';
import { nameKey } from '../model/names';
import { inRound, scoringOf } from '../model/scoring-rules';
import { byMargins, isAgainstTheScores, outcomeByScores } from '../results/named-scores';
import { measureName } from '../scoring/measuring';
import { isBlank, quoted, wordOf } from './cells';
import type { SheetKind } from './headings';
import type { Field } from './layout';
import { OUTCOME_WORDS, saidIn, scoresIn, type Said } from './outcomes';
import type { SheetLine } from './plan';
import {
  ANY_SCORE,
  FIRST,
  namedScoresIn,
  scoreColumns,
  SECOND,
  type LineScore,
  type Scored,
} from './result-scores';
import { readSheet, type GivenSheet, type Read } from './sheet';
import type { SheetRow } from './sheet-row';

/** One game, with `player` as its first player. */
export interface ResultLine extends SheetLine {
  round: number;
  player: string;
  /** Null for a bye. */
  opponent: string | null;
  /** Undefined for a full bye, or a game still to be played. A half-point bye is a draw. */
  outcome: Outcome | undefined;
  playerPoints: number | undefined;
  opponentPoints: number | undefined;
  /** The named scores that it gives. */
  scores?: LineScore[];
  table: number | undefined;
}

/** What decides how an event's results are read. */
export interface ResultColumns extends Scored {
  hasPairs?: boolean;
}

export const namesIn = ({ player, opponent }: ResultLine): string[] =>
  opponent === null ? [player] : [player, opponent];

const SCORE = ['vp', 'vps', 'victorypoints', 'score', 'points'];

const withEach = (starts: string[], ends: string[]): string =>
  ends.flatMap((end) => starts.map((start) => start + end)).join(' ');

const KIND: SheetKind = {
  headings: {
    round: 'round roundnumber roundno rd rnd week runde',
    player: `${withEach(FIRST, ['', 'name'])} firstplayer name`,
    opponent: `${withEach(SECOND, ['', 'name'])} secondplayer`,
    result: 'result outcome',
    winner: 'winner',
    // Of two columns with one heading, the first is the player's. "Points" alone may be the table's points.
    playerScore: `${withEach(FIRST, SCORE)} vp victorypoints vpfor vp1 score1 score`,
    opponentScore: `${withEach(SECOND, SCORE)} vpagainst vp2 score2 vp score`,
    table: 'table tablenumber tableno',
  },
  mentions: [],
  needs: [
    ['round', 'player', 'opponent', 'result'],
    ['round', 'player', 'opponent', 'winner'],
    ['round', 'player', 'opponent', 'playerScore'],
  ],
  needsBesideNamed: ['round', 'player', 'opponent'],
};

export const RESULT_FIELDS = Object.keys(KIND.headings) as Field[];

const BYE_OUTCOMES: Outcome[] = ['firstWon', 'secondForfeited', 'draw'];
const ROUND = /^(round|runde|rd|r|week)\.? ?/i;

const isNobody = (name: string): boolean => isBlank(name) || wordOf(name) === 'bye';
const turned = (outcome: Outcome): Outcome =>
  turnedRound({ outcome, firstVictoryPoints: 0, secondVictoryPoints: 0 }).outcome;

/** The outcome, if the cell names one of the two, or their column. */
function wonBy(row: SheetRow, cell: string): Outcome | undefined {
  const sides = [
    ['player', FIRST, 'firstWon'],
    ['opponent', SECOND, 'secondWon'],
  ] as const;
  const named = sides.find(([field]) => !isNobody(cell) && nameKey(row.text(field)) === nameKey(cell));
  return (named ?? sides.find(([, words]) => words.includes(wordOf(cell))))?.[2];
}

function resultIn(row: SheetRow): Said {
  const cell = row.text('result');
  const said = isBlank(cell) ? {} : (saidIn(cell) ?? { outcome: wonBy(row, cell) });
  if (!isBlank(cell) && !said.outcome && !said.scores) {
    row.problems.push(
      /^\d{4}-\d\d-\d\d$|^\d+-[a-z]{3}$/i.test(cell)
        ? `The spreadsheet has turned the result into the date ${cell}. Format the column as text, and type it again.`
        : `The result must say win, draw, loss, forfeit win, forfeit loss or double forfeit, or be scores such as 12-8, not ${quoted(cell)}.`,
    );
  }
  return said;
}

/** What the columns for the result and the winner say between them. */
function statedIn(row: SheetRow): Said {
  const [said, cell] = [resultIn(row), row.text('winner')];
  const isWalkover = /^(wo|walkover)$/.test(wordOf(row.text('result')));
  if (isBlank(cell)) {
    if (isWalkover && !isNobody(row.text('opponent')))
      row.warnings.push(`The walkover is taken as a forfeit by ${row.text('opponent')}.`);
    return said;
  }
  const word = saidIn(cell)?.outcome;
  const winner = wonBy(row, cell) ?? (word === 'draw' || word === 'bye' ? word : undefined);
  if (!winner)
    row.problems.push(`The winner must be one of the two players, or "draw", not ${quoted(cell)}.`);
  if (!winner || !said.outcome) return { ...said, outcome: said.outcome ?? winner };
  const byForfeit = winner === 'firstWon' ? 'secondForfeited' : winner === 'secondWon' && 'firstForfeited';
  if (isWalkover && byForfeit) return { ...said, outcome: byForfeit };
  if (![winner, byForfeit, 'bye'].includes(said.outcome))
    row.problems.push('The result and the winner disagree.');
  return said;
}

function pointsIn(row: SheetRow, { scores }: Said): [number | undefined, number | undefined] {
  const inOneCell = row.has('opponentScore') ? undefined : scoresIn(row.text('playerScore'));
  const points = inOneCell ?? [row.figure('playerScore', ANY_SCORE), row.figure('opponentScore', ANY_SCORE)];
  if (scores?.some((score, at) => score !== (points[at] ?? score)))
    row.problems.push('The result and the columns of scores disagree.');
  const both = scores ?? points;
  if (both.some((score = 0) => Math.abs(score) > ANY_SCORE.most))
    row.problems.push('A score is past the limit of 1,000,000.');
  return both;
}

/** The stated outcome, checked against the scores, or else the one that follows from them. */
function outcomeOf(row: SheetRow, said: Said, event: Scored, all: LineScore[]): Outcome | undefined {
  const { outcome, isDespiteScores } = said;
  const { problems, warnings } = row;
  if (outcome === 'bye') return void problems.push('A bye has no opponent.');
  const scoring = scoringOf(event);
  const hasMargins = scoring.margins.length > 0;
  const score = hasMargins ? scoring.marginOf : 'victoryPoints';
  const name = measureName(scoring, { score, aspect: 'for' });
  const { first: own, second: other } = all.find((each) => each.score === score) ?? {};
  if (!outcome && !own && !other && all.some(({ first, second }) => first || second))
    return void problems.push(`There are scores, but no result. Give the result, or both players' ${name}.`);
  if (own === undefined || other === undefined) {
    if (!outcome && own !== other) problems.push('There is only one score, and no result.');
    else if (hasMargins && outcome && isPlayed(outcome))
      warnings.push(`The points go by the lead in ${name}, which this row does not give.`);
    else if (own !== other && row.has('playerScore') && row.has('opponentScore'))
      warnings.push('One of the scores is missing.');
    return outcome;
  }
  if (!outcome && own === 0 && other === 0)
    return void warnings.push('0 to 0 is taken as not played yet. Otherwise say "draw" or "double forfeit".');
  const figures = {
    firstVictoryPoints: own,
    secondVictoryPoints: other,
    scores: [{ score, first: own, second: other }],
  };
  if (!outcome) return outcomeByScores(event, { ...figures, outcome: 'draw' });
  const [stated, word] = [{ ...figures, outcome }, OUTCOME_WORDS[outcome]];
  if (!isDespiteScores && isAgainstTheScores(event, stated)) {
    problems.push(
      `It is a ${word}, but the scores are ${own} to ${other}. Correct one, or say "${word} despite the scores".`,
    );
  }
  const counted = byMargins(event, stated).outcome;
  if (counted !== outcome)
    warnings.push(
      `By the table of margins, ${own} to ${other} is a ${OUTCOME_WORDS[counted]}, and not a ${word}.`,
    );
  return counted;
}

function lineOf(row: SheetRow, round: number, hasScores: boolean, event: ResultColumns): ResultLine {
  const { number, problems, warnings } = row;
  const [first, second] = [row.meantBy(row.text('player')), row.meantBy(row.text('opponent'))];
  for (const [whose, name] of Object.entries({ player: first, opponent: second }))
    for (const person of event.hasPairs ? name.split(' & ') : [name])
      row.checkLength(`${whose}'s name`, person);
  const said = statedIn(row);
  // Among results such as "12-8", "1-0" is a score too.
  if (hasScores && isBlank(row.text('playerScore')) && said.outcome !== 'draw')
    said.scores ??= scoresIn(row.text('result'));
  const [playerPoints, opponentPoints] = pointsIn(row, said);
  const table = row.figure(
    'table',
    { least: 1, most: 4096, isWhole: true, isLikely: (value) => value >= 10 },
    /^table ?/i,
  );
  const scores = namedScoresIn(row, event);
  const line = { row: number, round, table, problems, warnings };
  if (first === '' || (isNobody(first) && isNobody(second))) problems.push('The player is missing.');

  if (!isNobody(first) && !isNobody(second)) {
    const all = [{ score: 'victoryPoints', first: playerPoints, second: opponentPoints }, ...scores];
    const outcome =
      problems.length > 0 && !said.outcome ? undefined : outcomeOf(row, said, inRound(event, round), all);
    return { ...line, player: first, opponent: second, outcome, playerPoints, opponentPoints, scores };
  }
  const isTurned = isNobody(first) && !isNobody(second);
  const stated = said.outcome === 'bye' ? undefined : said.outcome;
  const outcome = stated && isTurned ? turned(stated) : stated;
  const looksPlayed =
    second === '' && !said.outcome && Boolean(opponentPoints || scores.some((each) => each.second));
  if (looksPlayed || (outcome && !BYE_OUTCOMES.includes(outcome)))
    problems.push(
      'The opponent is missing. Only a bye has none: its result is "bye", or "draw" for a half-point bye.',
    );
  if (playerPoints || opponentPoints || scores.some((each) => each.first || each.second))
    warnings.push('The scores of a bye are left out.');
  const bye = { opponent: null, playerPoints: undefined, opponentPoints: undefined };
  return {
    ...line,
    ...bye,
    player: isTurned ? second : first,
    outcome: outcome === 'draw' ? outcome : undefined,
  };
}

function linesOf(rows: SheetRow[], notes: string[], event: ResultColumns): ResultLine[] {
  const hasScores = rows.some((row) => saidIn(row.text('result'))?.scores);
  const carried: number[] = [];
  let round: number | undefined;
  const lines = rows.flatMap((row) => {
    const isGiven = !isBlank(row.text('round'));
    if (isGiven)
      round = row.figure(
        'round',
        { least: 1, most: 10_000, isWhole: true, isLikely: (value) => value < 1000 },
        ROUND,
      );
    else if (round === undefined) row.problems.push('The round is missing.');
    else carried.push(row.number);
    const isTitle = isGiven && row.problems.length === 0 && row.holdsOnly('round');
    return isTitle ? [] : [lineOf(row, round ?? 0, hasScores, event)];
  });
  if (carried.length > 0) {
    const numbers = [...carried.slice(0, 10).map(String), ...(carried.length > 10 ? ['others'] : [])];
    notes.push(
      `The round is taken from the row above in ${carried.length > 1 ? 'rows' : 'row'} ${listed(numbers)}.`,
    );
  }
  return lines;
}

export function readResults(
  sheet: GivenSheet,
  event: ResultColumns = { scoring: null },
): Promise<Read<ResultLine>> {
  return readSheet(sheet, { ...KIND, named: scoreColumns(event) }, (rows, notes) =>
    linesOf(rows, notes, event),
  );
}
