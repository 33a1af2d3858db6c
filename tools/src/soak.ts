import { listed, typesOf, type Ruleset, type ScenarioBase } from '@sandtable/battle';
import { soakGame, type Soaked } from '@sandtable/battle/testing';
import { Argument, Command } from 'commander';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { wholeNumber } from '../../apps/cli/src/io/arguments';
import { games } from '../../apps/cli/src/rulesets';

interface Options {
  games: number;
  seed: number;
  threads: number;
}

const FAULTS_SHOWN = 5;
const scenarios = games.flatMap((game) => game.ruleset.scenarios.map((scenario) => ({ ...game, scenario })));

/** In a worker: one game's summary, or its fault. */
function play({ id, seed }: { id: string; seed: number }): Soaked | string {
  const found = scenarios.find(({ scenario }) => scenario.id === id);
  if (!found) return `There is no scenario ${id}.`;
  try {
    return soakGame(found.ruleset, found.scenario, seed, found.brokenInvariants);
  } catch (error) {
    return `Seed ${seed}: ${(error as Error).stack}`;
  }
}

async function soakScenario({ id }: ScenarioBase, options: Options, workers: Worker[]): Promise<Soaked[]> {
  const [sound, faults]: [Soaked[], string[]] = [[], []];
  const started = Date.now();
  let dealt = 0;
  const progress = setInterval(() => console.error(`${id}: game ${dealt} of ${options.games}`), 15_000);
  await Promise.all(
    workers.map(async (worker) => {
      while (dealt < options.games) {
        worker.postMessage({ id, seed: options.seed + dealt++ });
        const [outcome] = (await once(worker, 'message')) as [Soaked | string];
        if (typeof outcome !== 'string') sound.push(outcome);
        else if (faults.push(outcome) <= FAULTS_SHOWN) console.log(outcome);
      }
    }),
  );
  clearInterval(progress);

  const won = (side: Soaked['winner']): number => sound.filter(({ winner }) => winner === side).length;
  const entries = sound.reduce((sum, game) => sum + game.entries, 0);
  console.log(
    `${id}: ${options.games} games, ${faults.length} with a fault; blue won ${won('blue')}, red won ${won('red')}, ` +
      `${won(null)} drawn; ${entries} entries in ${Math.round((Date.now() - started) / 1000)} s`,
  );
  if (faults.length > 0) process.exitCode = 1;
  return sound;
}

function reportUnseen({ name, schemas }: Ruleset, played: Soaked[]): void {
  for (const [kind, union] of [
    ['orders', schemas.order],
    ['events', schemas.event],
  ] as const) {
    const seen = new Set(played.flatMap((game) => game[kind]));
    const unseen = typesOf(union).filter((type) => !seen.has(type));
    console.log(`${name}, ${kind} that never occurred: ${listed(unseen) || 'none'}`);
  }
}

async function soak(ids: string[], options: Options): Promise<void> {
  const workers = Array.from({ length: options.threads }, () => new Worker(new URL(import.meta.url)));
  for (const { ruleset } of games) {
    const chosen = ruleset.scenarios.filter(({ id }) => ids.length === 0 || ids.includes(id));
    const played: Soaked[][] = [];
    for (const scenario of chosen) played.push(await soakScenario(scenario, options, workers));
    if (chosen.length > 0) reportUnseen(ruleset, played.flat());
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
}

if (isMainThread) {
  const ids = scenarios.map(({ scenario }) => scenario.id);
  await new Command('npm run soak --')
    .description('Plays seeded random games, checking invariants, events and replay.')
    .addArgument(new Argument('[scenarios...]', 'all by default').choices(ids))
    .option('--games <n>', 'games of each scenario', wholeNumber(1, 1_000_000), 1000)
    .option('--seed <n>', "the first game's seed", wholeNumber(0, 10 ** 15), 1)
    .option('--threads <n>', 'games at a time', wholeNumber(1, 256), availableParallelism())
    .action(soak)
    .parseAsync();
} else {
  parentPort?.on('message', (task) => parentPort?.postMessage(play(task)));
}
