import { groupBy, listed } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Game, Result, Round } from '../model/competition';
import { knockoutRounds, playersOf, scoreIn, turnedRound } from '../model/games';
import { scoringOf } from '../model/scoring-rules';
import { checkedResult } from '../results/named-scores';
import { correctResult } from '../rounds/corrections';
import { byName, MOST_MATCHES, nearNames } from './near-names';
import { OUTCOME_WORDS } from './outcomes';
import type { RowPlan } from './plan';
import type { Scored } from './result-scores';
import { namesIn, type ResultLine } from './results';

export interface ResultsPlan {
  rows: RowPlan[];
  /** For games of published rounds, in the order in which to enter them. */
  results: { round: number; game: number; result: Result }[];
  /** Rounds that were paired and played elsewhere. */
  newRounds: Round[];
  /** What the results do to a cut or a bracket. */
  notes: string[];
}

/** A line whose names have been found. */
interface Meeting {
  line: ResultLine;
  first: string;
  second: string | null;
}

type Finding = Pick<RowPlan, 'action' | 'detail'>;

const problem = (detail: string): Finding => ({ action: 'problem', detail });

function inWords(event: Scored, result: Result | null): string {
  if (!result) return 'no result yet';
  const figures = [{ key: 'victoryPoints', name: '' }, ...scoringOf(event).gameScores].flatMap(
    ({ key, name }) => {
      const [own, other] = scoreIn(result, key);
      return own === 0 && other === 0 ? [] : [`${name} ${own} to ${other}`.trim()];
    },
  );
  return [OUTCOME_WORDS[result.outcome], ...figures].join(', ');
}

const isSame = (event: Scored, one: Result | null, other: Result | null): boolean =>
  inWords(event, one) === inWords(event, other);

/** The line's result. What it leaves empty stays as it was, unless the outcome changes. */
function resultOf(
  { outcome, playerPoints, opponentPoints, scores = [] }: ResultLine,
  old: Result | null,
): Result | null {
  if (!outcome) return old;
  const kept = old?.outcome === outcome ? old : undefined;
  const given = scores.map(({ score, first, second }) => {
    const [own, other] = kept ? scoreIn(kept, score) : [0, 0];
    return { score, first: first ?? own, second: second ?? other };
  });
  const others = (kept?.scores ?? []).filter(({ score }) => !given.some((each) => each.score === score));
  return {
    outcome,
    firstVictoryPoints: playerPoints ?? kept?.firstVictoryPoints ?? 0,
    secondVictoryPoints: opponentPoints ?? kept?.secondVictoryPoints ?? 0,
    scores: [...given, ...others],
  };
}

const seenBy = (player: string, game: Pick<Game, 'first'>, result: Result | null): Result | null =>
  result && game.first !== player ? turnedRound(result) : result;

/** Some sheets list each game twice, once for each player. Anything else that names a player twice is a clash. */
function repeated(event: Scored, meeting: Meeting, earlier: Meeting): Finding {
  const { row, round } = earlier.line;
  const players = ({ first, second }: Meeting): string => JSON.stringify([first, second].sort());
  if (players(meeting) !== players(earlier))
    return problem(`Row ${row} already gives one of these players a game in round ${round}.`);
  const told = seenBy(meeting.first, earlier, resultOf(earlier.line, null));
  return isSame(event, told, resultOf(meeting.line, told))
    ? { action: 'none', detail: `The same game as row ${row}.` }
    : problem(`Row ${row} gives this game another result.`);
}

function whyNoNewRound({ settings, rounds }: Competition, number: number): string | undefined {
  const { isKnockout, hasChallenges, hasSetRounds } = formatOf(settings.format);
  const isBracket = isKnockout || rounds.at(-1)?.stage === 'cut';
  if (settings.teams) return `Teams are paired here. Publish round ${number}, and then import its results.`;
  if (hasChallenges) return `There is no challenge ${number}.`;
  if (isBracket || (hasSetRounds && number > settings.rounds)) {
    return isBracket || settings.topCut
      ? `Round ${number} must be paired and published first.`
      : `There is no round ${number}: the last is round ${settings.rounds}.`;
  }
  return number > rounds.length + 1
    ? `Round ${rounds.length + 1} must come before round ${number}.`
    : undefined;
}

class Planner {
  readonly findings = new Map<ResultLine, Finding>();
  readonly plan: Omit<ResultsPlan, 'rows'> = { results: [], newRounds: [], notes: [] };

  constructor(private competition: Competition) {}

  addRound(number: number, all: Meeting[]): void {
    const seen = new Map<string | null, Meeting>();
    const meetings = all.filter((meeting) => {
      const earlier = seen.get(meeting.first) ?? seen.get(meeting.second);
      if (earlier) this.findings.set(meeting.line, repeated(this.competition.settings, meeting, earlier));
      else seen.set(meeting.first, meeting).set(meeting.second ?? meeting.first, meeting);
      return !earlier;
    });
    const round = this.competition.rounds.find((each) => each.number === number);
    if (round) this.enterResults(round, meetings);
    else this.makeRound(number, meetings);
  }

  /** The line's result as it would be stored. One that the scoring refuses is the line's problem. */
  private checked(line: ResultLine, old: Result | null): Result | null {
    const { settings } = this.competition;
    const result = resultOf(line, old);
    if (!result || isSame(settings, old, result)) return old;
    const checked = checkedResult(settings, result, old);
    if (!checked.ok) this.findings.set(line, problem(checked.message));
    return checked.ok ? checked.value : old;
  }

  private makeRound(number: number, meetings: Meeting[]): void {
    const whyNot = whyNoNewRound(this.competition, number);
    const games = meetings.map(({ line, first, second }, index): Game => {
      const result = this.checked(line, null);
      const detail =
        second !== null ? inWords(this.competition.settings, result) : result ? 'half-point bye' : 'bye';
      if (!this.findings.has(line))
        this.findings.set(line, whyNot ? problem(whyNot) : { action: 'add', detail });
      return {
        number: index + 1,
        first,
        second,
        table: second === null ? null : (line.table ?? null),
        result,
      };
    });
    if (whyNot) return;
    const round: Round = { number, stage: 'main', seeds: [], games };
    this.plan.newRounds.push(round);
    this.competition = { ...this.competition, rounds: [...this.competition.rounds, round] };
  }

  private enterResults(round: Round, meetings: Meeting[]): void {
    const { settings } = this.competition;
    const games = new Map(round.games.flatMap((game) => playersOf(game).map((player) => [player, game])));
    for (const { line, first, second } of meetings) {
      const game = games.get(first);
      if (!game || (playersOf(game).find((player) => player !== first) ?? null) !== second) {
        const what = second === null ? 'has no bye' : `is not paired with ${line.opponent}`;
        const advice = settings.teams ? ' Give a row for each board, once the boards are paired.' : '';
        this.findings.set(line, problem(`${line.player} ${what} in round ${round.number}.${advice}`));
        continue;
      }
      const old = seenBy(first, game, game.result);
      const result = this.checked(line, old);
      if (!result || isSame(settings, old, result)) continue;
      if (second === null) {
        this.findings.set(line, problem(`${line.player} has a full bye in round ${round.number}.`));
        continue;
      }
      this.findings.set(
        line,
        old
          ? { action: 'change', detail: `${inWords(settings, old)} → ${inWords(settings, result)}` }
          : { action: 'add', detail: inWords(settings, result) },
      );
      this.enter(round.number, game.number, seenBy(first, game, result) as Result);
    }
  }

  private enter(round: number, game: number, result: Result): void {
    this.plan.results.push({ round, game, result });
    // Only a later round of a bracket depends on a result.
    if (
      !knockoutRounds(this.competition, formatOf(this.competition.settings.format)).some(
        ({ number }) => number > round,
      )
    )
      return;
    const corrected = correctResult(this.competition, round, game, result);
    if (!corrected.ok) return;
    this.competition = { ...this.competition, rounds: corrected.value.rounds };
    this.plan.notes.push(...corrected.value.warnings.map(({ message }) => message));
  }
}

/** What importing these results would do to a competition. */
export function planResults(competition: Competition, lines: readonly ResultLine[]): ResultsPlan {
  const planner = new Planner(competition);
  const entrantCalled = byName(competition.entrants);
  const near = nearNames(competition.entrants.map(({ name }) => name));
  const likelyMatches = new Map<ResultLine, RowPlan['likelyMatches']>();
  const meetings = lines.flatMap((line): Meeting[] => {
    const names = line.problems.length > 0 ? [] : namesIn(line);
    const [first, second = null] = names.map((name) => entrantCalled(name)?.id);
    const strangers = names
      .filter((name) => !entrantCalled(name))
      .map((name) => ({ name, likely: near(name).slice(0, MOST_MATCHES) }));
    const problems = [
      ...line.problems,
      ...strangers.map(
        ({ name, likely }) =>
          `${name} is not among the players.${likely[0] ? ` Is it ${listed(likely, 'or')}?` : ''}`,
      ),
    ];
    if (first !== undefined && first === second) problems.push('The player and the opponent are the same.');
    if (line.opponent === null && line.outcome && !formatOf(competition.settings.format).scoresByes)
      problems.push('Only a Swiss has half-point byes.');
    if (problems.length === 0 && first !== undefined) return [{ line, first, second }];
    planner.findings.set(line, problem(problems.join(' ')));
    likelyMatches.set(
      line,
      strangers.flatMap(({ name, likely }) => likely.map((player) => ({ name, player }))),
    );
    return [];
  });
  for (const [number, ofRound] of [...groupBy(meetings, ({ line }) => line.round)].sort(
    ([a], [b]) => a - b,
  )) {
    planner.addRound(number, ofRound);
  }
  const rows = lines.map((line): RowPlan => {
    const subject = `${line.round ? `Round ${line.round}: ` : ''}${namesIn(line).join(' v ')}`.slice(0, 200);
    return {
      row: line.row,
      subject,
      ...(planner.findings.get(line) ?? { action: 'none', detail: '' }),
      warning: line.warnings.join(' ') || null,
      likelyMatches: likelyMatches.get(line) ?? [],
    };
  });
  return { ...planner.plan, rows, notes: [...new Set(planner.plan.notes)] };
}
