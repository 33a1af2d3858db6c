// Mistakes in a competition's scoring, found when it is saved and not at the prize-giving.
import type { Measure } from '../model/measures';
import { nameKey } from '../model/names';
import type { Scoring } from '../model/scoring';
import { scoringOf, scoringWith } from '../model/scoring-rules';
import { LAST_ROUND_WITH_TABLES } from '../model/limits';
import type { Settings } from '../model/settings';
import { asTieBreak, BUILT_IN_NAMES, measureName } from '../scoring/measuring';
import { teamMeasures } from '../teams/team-figures';
import { maximumOf } from './maximums';
import { gameScoreKeys } from '../model/score-keys';

type Problem = string | false | undefined;

const twice = (values: string[]): string | undefined =>
  values.find((value, at) => values.indexOf(value) < at);
const rises = (rows: { from: number }[]): boolean =>
  rows.every(({ from }, at) => from > (rows[at - 1]?.from ?? -Infinity));

/** All that a tie-break of the standings may measure, beyond the settings' own, or else all that an award may. */
export function measuresFor(scoring: Scoring, use: 'standings' | 'award'): Measure[] {
  const plain = [
    ...(use === 'award' ? ['points', 'placing'] : []),
    ...scoring.eventScores.map(({ key }) => key),
    'wins',
    'adjustments',
    ...(use === 'award' ? ['strengthOfSchedule'] : []),
  ];
  const aspects = ['for', 'against', 'difference', 'opponents'] as const;
  return [
    ...plain.map((score): Measure => ({ score, aspect: 'for' })),
    ...gameScoreKeys(scoring).flatMap((score) => aspects.map((aspect) => ({ score, aspect }))),
  ].filter((measure) => use === 'award' || !asTieBreak(measure));
}

export function isSameMeasure(one: Measure, other: Measure): boolean {
  return one.score === other.score && one.aspect === other.aspect;
}

function marginProblems({ margins }: Scoring): Problem[] {
  const [level] = margins;
  if (!level) return [];
  const firstWin = margins.findIndex(({ isDraw }) => !isDraw);
  return [
    (level.from !== 0 || !level.isDraw || level.leader !== level.trailer) &&
      'The first margin must be a draw from a lead of 0, with the same points for both players',
    !rises(margins) && 'Each margin must start from a greater lead than the one before',
    (firstWin < 0 || margins.slice(firstWin).some(({ isDraw }) => isDraw)) &&
      'The margins must go from draws to wins',
    margins.some(({ leader, trailer }) => leader < trailer) &&
      'A margin gives the leader fewer points than their opponent',
  ];
}

function tableProblems(scoring: Scoring): Problem[] {
  const { margins, marginOf, bonuses } = scoring;
  const read = [...(margins.length > 0 ? [marginOf] : []), ...bonuses.map(({ score }) => score)];
  const unknown = read.find((score) => !gameScoreKeys(scoring).includes(score));
  return [
    unknown && `A game's points cannot use "${unknown}", which is no game score`,
    ...marginProblems(scoring),
    bonuses.some(({ steps }) => !rises(steps)) &&
      "Each of a bonus's steps must start higher than the one before",
  ];
}

function roundProblems(scoring: Scoring): Problem[] {
  const repeated = twice(scoring.roundTables.map(({ round }) => String(round)));
  return [
    repeated && `Round ${repeated} is given its own points twice`,
    ...scoring.roundTables.flatMap((own) =>
      tableProblems(scoringWith(scoring, own)).map((problem) => problem && `Round ${own.round}: ${problem}`),
    ),
  ];
}

function teamProblems({ teams }: Settings, scoring: Scoring): Problem[] {
  if (!teams) return [];
  const allowed = teamMeasures(scoring);
  const stray = teams.tieBreaks?.find((measure) => !allowed.some((each) => isSameMeasure(each, measure)));
  return [
    (teams.leastScore ?? 0) > (teams.mostScore ?? Infinity) &&
      "The least that a team's score counts as is above the most",
    stray && `A tie-break for teams cannot use "${measureName(scoring, stray)}"`,
  ];
}

/** The first mistake, as a sentence without its full stop. */
export function scoringProblem(settings: Settings): string | undefined {
  const scoring = scoringOf(settings);
  const { gameScores, eventScores, tieBreaks, awards } = scoring;
  const scores = [...gameScores, ...eventScores];
  const key = twice([...Object.keys(BUILT_IN_NAMES), ...scores.map((score) => score.key)]);
  const name = twice(scores.map((score) => nameKey(score.name)));
  const stray = (measures: Measure[], use: 'standings' | 'award', user: string): Problem => {
    const allowed = measuresFor(scoring, use);
    const found = measures.find((measure) => !allowed.some((each) => isSameMeasure(each, measure)));
    return found && `${user} cannot use "${measureName(scoring, found)}"`;
  };
  const problems: Problem[] = [
    key && `The key "${key}" is taken. Give each score its own`,
    name && `Two scores are both called "${name}"`,
    ...tableProblems(scoring),
    ...roundProblems(scoring),
    stray(tieBreaks, 'standings', 'A tie-break'),
    ...teamProblems(settings, scoring),
    ...awards.flatMap((award) => [
      stray([...award.parts, ...award.tieBreaks], 'award', award.name),
      ...award.parts.map(
        (part) =>
          part.scale === 'maximum' &&
          !Number.isFinite(maximumOf(part, settings, { games: LAST_ROUND_WITH_TABLES, players: 2 })) &&
          `${measureName(scoring, part)} has no maximum. Say what it is out of in ${award.name}, or scale it to the best in the field`,
      ),
    ]),
  ];
  return problems.find((problem) => typeof problem === 'string');
}
