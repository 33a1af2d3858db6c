import { listed } from '@sandtable/battle';
import {
  asTieBreak,
  isSecret,
  measureName,
  scoringOf,
  scoringWith,
  type Award,
  type Bonus,
  type EventScore,
  type Measure,
  type Scoring,
  type Settings,
} from '@sandtable/competition';
import { figure, TIE_BREAKS } from '../words';

export const EVENT_SCORE_KINDS: Record<EventScore['kind'], string> = {
  judged: 'A judge’s mark',
  opponentMark: 'A mark from each opponent',
  favouriteOpponent: 'Votes for an opponent',
  favouriteEntrant: 'Votes for any other player',
};

export function scoreName(scoring: Scoring, score: string): string {
  return measureName(scoring, { score, aspect: 'for' });
}

export function signedFigure(value: number): string {
  return `${value > 0 ? '+' : ''}${figure(value)}`;
}

const ASPECTS: Record<Measure['aspect'], [mark: string, meaning: string]> = {
  for: ['', 'What you scored in all your rounds.'],
  against: [' ag.', 'What your opponents scored against you. Less is better.'],
  difference: [' ±', 'What you scored, less what was scored against you.'],
  opponents: [' opp.', 'What your opponents scored in all their rounds.'],
};

const MEANINGS: Record<string, string> = {
  wins: 'Games won, with byes and wins by forfeit.',
  adjustments: 'Those that do not change the points.',
};

/** How the standings head a tie-break, and explain it. */
export function tieBreakWords(
  scoring: Scoring,
  measure: Measure,
): { name: string; short: string; meaning: string } {
  const { score, aspect } = measure;
  const name = measureName(scoring, measure);
  const kind = asTieBreak(measure);
  if (kind) return { name, ...TIE_BREAKS[kind] };
  const event = scoring.eventScores.find(({ key }) => key === score);
  const [mark, meaning] = ASPECTS[aspect];
  return {
    name,
    short: (score === 'victoryPoints' ? 'VP' : scoreName(scoring, score)) + mark,
    meaning: event
      ? `${EVENT_SCORE_KINDS[event.kind]}.${isSecret(event) ? ' It counts only once the scores are shown.' : ''}`
      : (MEANINGS[score] ?? meaning),
  };
}

export function bonusInWords(scoring: Scoring, bonus: Bonus): string {
  const { aspect, after, each, per, cap, steps, fromOpponent } = bonus;
  const name = scoreName(scoring, bonus.score);
  const subject = {
    for: name,
    against: `The opponent’s ${name}`,
    difference: `The lead in ${name}`,
    ratio: `${name}, as a multiple of the opponent’s`,
  }[aspect];
  const earned =
    steps.length > 0
      ? steps.map(({ from, points }) => `${signedFigure(points)} from ${figure(from)}`).join(', ')
      : `${signedFigure(each)} for each${per === null ? '' : ` full ${figure(per)}`}`;
  const when = after.length < 3 ? `, after a ${listed(after, 'or')}` : '';
  return `${subject}${when}: ${earned}${cap === null ? '' : `, up to ${figure(cap)}`}.${fromOpponent ? ' The opponent loses as many.' : ''}`;
}

export function formulaInWords(
  scoring: Scoring,
  { parts, tieBreaks, lowestWins, side, factions, places }: Award,
): string {
  const terms = parts.map((part) => {
    const name = measureName(scoring, part);
    if (part.scale === 'raw') return part.weight === 1 ? name : `${name} × ${figure(part.weight)}`;
    const full =
      part.scale === 'best' ? 'the best in the field' : part.outOf ? figure(part.outOf) : 'full marks';
    return `${name} (${figure(part.weight)} for ${full})`;
  });
  return [
    `${terms.join(' + ')}.`,
    lowestWins && 'The lowest wins.',
    places > 1 && `The first ${places} win it.`,
    side && `Only for ${side}.`,
    factions.length > 0 && `Only for ${listed(factions, 'or')}, once factions are no secret.`,
    tieBreaks.length > 0
      ? `If level: ${tieBreaks.map((each) => measureName(scoring, each)).join(', then ')}.`
      : 'If level, it is shared.',
  ]
    .filter(Boolean)
    .join(' ');
}

function eventScoreInWords(score: EventScore): string {
  const { kind, max, choices, inStandings } = score;
  const worth =
    kind === 'judged' || kind === 'opponentMark'
      ? `out of ${figure(max)}`
      : `worth ${listed(choices.map(figure))}`;
  return `${EVENT_SCORE_KINDS[kind]}, ${worth}.${isSecret(score) ? ' Secret until the scores are shown.' : ''}${inStandings ? ' Added to the points.' : ''}`;
}

/** All of it, for an organiser who must choose between two edits. */
export function scoringInWords(scoring: Scoring): string {
  const terms = [
    ...scoringTerms({ scoring }),
    ['Tie-breaks', scoring.tieBreaks.map((each) => measureName(scoring, each)).join(', ')],
    ...scoring.awards.map((award) => [award.name, formulaInWords(scoring, award)]),
  ];
  return terms.flatMap(([term, value]) => (value ? `${term}: ${value}` : [])).join(' · ') || 'Plain points';
}

function marginsInWords(scoring: Scoring): string {
  const rows = scoring.margins.map(
    ({ from, leader, trailer, isDraw }) =>
      `${figure(leader)}–${figure(trailer)} from ${figure(from)}${isDraw ? ' (a draw)' : ''}`,
  );
  return rows.length > 0 ? `By the lead in ${scoreName(scoring, scoring.marginOf)}: ${rows.join(', ')}` : '';
}

function bonusesInWords(scoring: Scoring): string {
  return scoring.bonuses.map((bonus) => bonusInWords(scoring, bonus)).join(' ');
}

/** The scoring as players should read it, beyond plain points. */
export function scoringTerms(settings: Pick<Settings, 'scoring'>): [term: string, value: string | false][] {
  const scoring = scoringOf(settings);
  const { roundTables, mostPoints, forfeitWin, byeVictoryPoints } = scoring;
  return [
    ['Margins', marginsInWords(scoring)],
    ['Bonus points', bonusesInWords(scoring)],
    ...roundTables.map((tables): [string, string] => {
      const own = scoringWith(scoring, tables);
      const base = marginsInWords(own) || 'The points for a win, a draw or a loss';
      return [`Round ${tables.round} instead`, `${base}. ${bonusesInWords(own) || 'No bonus points.'}`];
    }),
    ['Most for a game', mostPoints !== null && figure(mostPoints)],
    ['A win by forfeit', forfeitWin !== null && figure(forfeitWin)],
    ['A bye’s points', scoring.averageByes && 'The player’s average game, once they have played'],
    ['A bye’s victory points', byeVictoryPoints !== null && figure(byeVictoryPoints)],
    ['Ranking', scoring.winsFirst && 'By wins, and then by points'],
    [
      'Reported with a result',
      scoring.gameScores.length > 0 &&
        listed(['Victory points', ...scoring.gameScores.map(({ name }) => name)]),
    ],
    ...scoring.eventScores.map((score): [string, string] => [score.name, eventScoreInWords(score)]),
  ];
}
