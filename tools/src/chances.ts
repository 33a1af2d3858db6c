import { writeFileSync } from 'node:fs';
import { armourBattles } from '@sandtable/armour-battles';
import { finished, standardSetup } from '@sandtable/battle';
import { hasEngine, type Calibration, type EngineRuleset, type Weights } from '@sandtable/engine';
import { scenarioCalibrationSteps } from '@sandtable/review';
import { Argument, Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { wholeNumber } from '../../apps/cli/src/io/arguments';
import { games } from '../../apps/cli/src/rulesets';
import { scoreOf } from './chances/score';
import { fit } from './chances/fit';
import { fitForesight } from './chances/foresight-fit';
import { momentsOf } from './chances/foresight-moments';
import { onRealTable, samplesOf, type Sample } from './chances/samples';
import type { Fixture } from './chances/self-play';

interface Options {
  cache?: string;
  game?: string;
  seeds: number;
  outside?: boolean;
}

type Kind = Pick<Fixture, 'isVaried' | 'bots'>;

const EVEN = { blue: 'tactical', red: 'tactical' };
const UNEVEN = [
  { blue: 'novice', red: 'tactical' },
  { blue: 'tactical', red: 'novice' },
  { blue: 'novice', red: 'novice' },
];
/**
 * The fit's seeds for each scenario. Most of the `mixed` ones are variations, and `novice` joins in after the `even`
 * ones. The rest are of the scenario as it is shipped, to settle its own weight.
 */
const TRAINING = { seeds: 820, mixed: 640, even: 480 };
const FIRST_UNSEEN_SEED = 100_000;
const TARGETS = { brier: 0.17, gap: 5, gapOutside: 8 };

const unevenAt = (seed: number): Fixture['bots'] => UNEVEN[seed % UNEVEN.length] ?? EVEN;

function samplesFor(
  ruleset: EngineRuleset,
  first: number,
  count: number,
  kindAt: (seed: number) => Kind,
  { cache }: Options,
): Sample[] {
  return ruleset.scenarios.flatMap((scenario) =>
    Array.from({ length: count }, (_, index) => first + index).flatMap((seed) =>
      samplesOf(ruleset, { scenario, seed, ...kindAt(seed) }, cache),
    ),
  );
}

const trainingKindAt = (seed: number): Kind => ({
  isVaried: seed < TRAINING.mixed && seed % 4 > 0,
  bots: seed < TRAINING.even || seed >= TRAINING.mixed ? EVEN : unevenAt(seed),
});

function trainingFor(ruleset: EngineRuleset, options: Options): Sample[] {
  return samplesFor(ruleset, 0, TRAINING.seeds, trainingKindAt, options);
}

async function write(filepath: string, weights: object, positions: number): Promise<void> {
  writeFileSync(
    filepath,
    await format(JSON.stringify(weights), { ...(await resolveConfig(filepath)), filepath }),
  );
  console.log(`Wrote ${filepath} from ${positions} positions.`);
}

async function refit(ruleset: EngineRuleset, options: Options): Promise<void> {
  const samples = trainingFor(ruleset, options);
  const weights = { mapped: fit(samples), real: fit(samples.map(onRealTable)) };
  await write(`libs/domain/${ruleset.id}/src/engine/weights.json`, weights, samples.length);
}

async function refitForesight({ cache }: Options): Promise<void> {
  const fixtures = armourBattles.scenarios.flatMap((scenario) =>
    Array.from({ length: TRAINING.even }, (_, seed) => ({ scenario, seed, ...trainingKindAt(seed) })),
  );
  const moments = fixtures.flatMap((fixture) => momentsOf(fixture, cache));
  await write('libs/domain/armour-battles/src/engine/foresight.json', fitForesight(moments), moments.length);
}

function report(
  what: string,
  samples: Sample[],
  weights: Weights,
  limits: { brier?: number; gap: number },
  calibration?: Calibration,
): void {
  const { games: count, brier, worstGap, error } = scoreOf(samples, weights, calibration);
  const isMet = brier <= (limits.brier ?? 1) && worstGap <= limits.gap;
  console.log(
    `  ${what}: ${count} games, Brier ${brier.toFixed(3)}, worst decile ${worstGap.toFixed(1)} points out ` +
      `(standard error ${error.toFixed(1)}): ${limits.gap === Infinity ? 'no target' : isMet ? 'met' : 'MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

function check(ruleset: EngineRuleset, options: Options): void {
  const { mapped, real } = ruleset.engine.weights;
  const unseen = (count: number, kindAt: (seed: number) => Kind): Sample[] =>
    samplesFor(ruleset, FIRST_UNSEEN_SEED, count, kindAt, options);
  const shipped = unseen(options.seeds, () => ({ isVaried: false, bots: EVEN }));
  const varied = unseen(Math.ceil(options.seeds / 4), (seed) => ({
    isVaried: true,
    bots: seed % 2 ? EVEN : unevenAt(seed),
  }));
  const outside = { gap: TARGETS.gapOutside };
  console.log(ruleset.name);
  report(
    'shipped scenarios, all known',
    shipped.filter(({ viewer }) => viewer === 'umpire'),
    mapped,
    TARGETS,
  );
  report(
    'shipped scenarios, in the fog',
    shipped.filter(({ viewer }) => viewer !== 'umpire'),
    mapped,
    TARGETS,
  );
  report('shipped scenarios, no map', shipped.map(onRealTable), real, outside);
  report('new variations, mixed bots', varied, mapped, outside);
  if (!options.outside) return;
  const training = trainingFor(ruleset, options);
  for (const scenario of ruleset.scenarios) {
    const isOnIt = ({ fixture }: Sample): boolean => fixture.scenario === scenario;
    const weights = fit(training.filter((sample) => !isOnIt(sample)));
    // To this ruleset the scenario is a user's own.
    const stranger = {
      ...ruleset,
      scenarios: [],
      engine: { ...ruleset.engine, weights: { mapped: weights, real } },
    };
    const began = process.cpuUsage();
    const calibration =
      finished(scenarioCalibrationSteps(stranger, standardSetup(ruleset, scenario))) ?? undefined;
    const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
    const own = shipped.filter((sample) => isOnIt(sample) && sample.viewer === 'umpire');
    report(`${scenario.id}, fitted without its map`, own, weights, { gap: Infinity });
    report(`  and calibrated, in ${seconds} s of CPU`, own, weights, outside, calibration);
  }
}

async function chances(task: 'fit' | 'check' | 'foresight', options: Options): Promise<void> {
  if (task === 'foresight') return refitForesight(options);
  const rulesets = games.map(({ ruleset }) => ruleset).filter(hasEngine);
  for (const ruleset of rulesets.filter(({ id }) => id === (options.game ?? id))) {
    if (task === 'fit') await refit(ruleset, options);
    else check(ruleset, options);
  }
}

const command = new Command('npm run chances --');
await command
  .description(
    'Fits the winning chances to self-play, or checks them. A check exits with 1 if a target is missed. ' +
      'The task foresight fits the weights by which the Armour Battles expert looks ahead.',
  )
  .addArgument(new Argument('<task>').choices(['fit', 'check', 'foresight']))
  .addOption(
    command.createOption('--game <id>', 'only this game').choices(games.map(({ ruleset }) => ruleset.id)),
  )
  .option('--cache <folder>', 'keep the games here; empty it when the rules or the bots change')
  .option('--seeds <n>', 'games of each shipped scenario in a check', wholeNumber(10, 100_000), 400)
  .option('--outside', 'also check each scenario by weights fitted without its map, and then calibrated')
  .action(chances)
  .parseAsync();
