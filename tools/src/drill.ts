import 'reflect-metadata';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../apps/cli/src/io/arguments';
import { DRILLS } from './drill/drills';
import { inWords, runDrill, type Outcome } from './drill/harness/running';

/** `bundle` is the folder that holds the command, and each file of `drill/processes`. */
export async function main(bundle: string): Promise<void> {
  const command = new Command('npm run drill --')
    .description('Puts real Sandtable processes through faults, on loopback, and prints counts.')
    .addArgument(new Argument('[names...]', 'by default, all').choices(Object.keys(DRILLS)))
    .option('--short', 'the version that `npm test` runs')
    .option('--seed <n>', 'decides what is generated', wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--json', 'print JSON')
    .parse();
  const { short = false, seed, json } = command.opts<{ short?: true; seed: number; json?: true }>();

  const outcomes: Outcome[] = [];
  for (const [name, drill] of Object.entries(DRILLS)) {
    if (command.args.length > 0 && !command.args.includes(name)) continue;
    if (command.args.length === 0 && short && drill.isOnRequest) continue;
    console.error(`Drilling ${name}...`);
    const outcome = await runDrill(name, drill, bundle, { short, seed });
    if (!json) console.log(inWords(outcome));
    outcomes.push(outcome);
  }

  const failed = outcomes.filter(({ passed }) => !passed).length;
  const ending = json
    ? JSON.stringify(outcomes, null, 2)
    : `${outcomes.length - failed} passed, ${failed} failed`;
  // A drill that ran out of time may have left timers behind.
  process.stdout.write(`${ending}\n`, () => process.exit(failed > 0 ? 1 : 0));
}
