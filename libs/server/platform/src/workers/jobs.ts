import type { Ruleset } from '@sandtable/battle';
import { pairNextRound, ratings } from '@sandtable/competition';
import { readPlayers, readResults, type GivenSheet } from '@sandtable/competition/sheets';
import { checkBattleFile } from '../../../battles/src/battle-files/file-reading';
import { writeFile } from '../../../battles/src/battle-files/file-writing';
import { startFork } from '../../../battles/src/forks/fork-start';
import { drawFigure, reviewLog, writeReport } from '../../../battles/src/reports/report-writing';
import { runRuleTask } from '../../../battles/src/rules/rule-jobs';
import { readScenario, readSetup } from '../../../battles/src/scenarios/scenario-reading';
import { deflatePart } from '../../../competitions/src/spreadsheets/club-file/zip-writer';
import { standingsAndFixtures } from '../../../competitions/src/views/standings-and-fixtures';
import { readJson } from '../http/json-bodies';
import type { LaneLimits } from './lane';

/** Each has a thread of its own, so that a long import keeps no bot or organiser waiting. docs/workers.md states these. */
export const LANES = {
  // The first three stop a job themselves, by RULE_LIMITS_MS. These times are for a thread that does not.
  bots: { jobs: 1000, seconds: 30, heapMegabytes: 512 },
  quickRules: { jobs: 32, seconds: 30, heapMegabytes: 512 },
  slowRules: { jobs: 16, seconds: 60, heapMegabytes: 512 },
  competitions: { jobs: 200, seconds: 120, heapMegabytes: 512 },
  readers: { jobs: 200, seconds: 60, heapMegabytes: 512 },
  reports: { jobs: 200, seconds: 300, heapMegabytes: 1024 },
  imports: { jobs: 20, seconds: 600, heapMegabytes: 1024 },
} satisfies Record<string, LaneLimits>;

export type LaneName = keyof typeof LANES;

interface Job<Input, Output> {
  lane: LaneName;
  /** Begins a sentence about it. */
  what: string;
  /** Its input and output are copied between threads, so they hold no function, symbol or instance of a class. */
  work(input: Input, rulesets: readonly Ruleset[]): Output | Promise<Output>;
}

function job<Input, Output>(
  lane: LaneName,
  what: string,
  work: Job<Input, Output>['work'],
): Job<Input, Output> {
  return { lane, what, work };
}

/** Every thread loads this file, so nothing that it imports may load NestJS or TypeORM. */
export const JOBS = {
  think: job('bots', "The bot's thinking", runRuleTask),
  quickRules: job('quickRules', "Working out this battle's rules", runRuleTask),
  slowRules: job('slowRules', "Working out this battle's rules", runRuleTask),

  pairNextRound: job('competitions', 'Pairing the round', pairNextRound),
  forecast: job('competitions', 'Working out the standings and fixtures', standingsAndFixtures),
  ratings: job('competitions', 'Working out the ratings', (input: Parameters<typeof ratings>) =>
    ratings(...input),
  ),

  readJson: job('readers', 'Reading the request', readJson),
  readScenario: job('readers', 'Reading the scenario', readScenario),
  readSetup: job('readers', 'Reading the scenario', readSetup),
  readRoster: job('readers', 'Reading the roster', (sheet: GivenSheet) =>
    readPlayers(sheet, ['club', 'rating']),
  ),
  readEntrants: job('readers', 'Reading the entrants', (sheet: GivenSheet) => readPlayers(sheet)),
  readResults: job('readers', 'Reading the results', (sheet: GivenSheet) => readResults(sheet)),

  reviewLog: job('reports', 'Reviewing the battle', reviewLog),
  writeReport: job('reports', 'Writing the report', writeReport),
  drawFigure: job('reports', 'Drawing the picture', drawFigure),
  writeFile: job('reports', 'Writing the battle file', writeFile),
  startFork: job('reports', 'Forking the battle', startFork),
  deflatePart: job('reports', 'Writing the club file', deflatePart),

  checkBattleFile: job('imports', 'Checking the battle file', checkBattleFile),
  // Its schemas do load TypeORM.
  readClubFile: job('imports', 'Checking the club file', async (zip: Uint8Array, rulesets) =>
    (await import('../../../competitions/src/spreadsheets/club-file/read-club')).readClubFile(zip, rulesets),
  ),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]['work']>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]['work']>>;

export interface Task<Name extends JobName = JobName> {
  name: Name;
  input: InputOf<Name>;
}

export async function perform<Name extends JobName>(
  { name, input }: Task<Name>,
  rulesets: readonly Ruleset[],
): Promise<OutputOf<Name>> {
  return (await JOBS[name].work(input as never, rulesets)) as OutputOf<Name>;
}
