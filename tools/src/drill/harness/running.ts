import { Sandbox } from '@sandtable/test-kit';
import { columns } from '../../../../apps/cli/src/io/terminal';
import { Tally } from './tally';

export interface DrillRun {
  short: boolean;
  seed: number;
  sandbox: Sandbox;
  tally: Tally;
}

export interface Drill {
  /** It fails after this long. Leave room for a busy machine. */
  limitSeconds: { short: number; full: number };
  /** `--short` leaves it out, unless it is named. */
  isOnRequest?: true;
  /** Whatever it throws is a fault. */
  run(drill: DrillRun): Promise<void>;
}

export interface Outcome extends Pick<Tally, 'counts' | 'faults' | 'faultCount'> {
  name: string;
  passed: boolean;
  seed: number;
  seconds: number;
}

export async function runDrill(
  name: string,
  drill: Drill,
  bundle: string,
  { short, seed }: Pick<DrillRun, 'short' | 'seed'>,
): Promise<Outcome> {
  const [sandbox, tally, start] = [new Sandbox(bundle), new Tally(), Date.now()];
  const limit = drill.limitSeconds[short ? 'short' : 'full'];
  await new Promise<void>((resolve) => {
    const fail = (error: unknown): void => {
      if (!sandbox.signal.aborted) tally.fault((error as Error | undefined)?.stack ?? String(error));
      resolve();
    };
    // The listener stays, because a drill that was cut short may go on throwing.
    process.removeAllListeners('uncaughtException').on('uncaughtException', fail);
    const timer = setTimeout(() => fail(`It did not finish in ${limit} s.`), limit * 1000);
    sandbox.atEnd(() => clearTimeout(timer));
    drill.run({ short, seed, sandbox, tally }).then(resolve, fail);
  });
  const { counts, faults, faultCount } = structuredClone(tally);
  await sandbox.clear();
  const seconds = Math.round((Date.now() - start) / 1000);
  return { name, passed: faultCount === 0, seed, seconds, counts, faults, faultCount };
}

export function inWords({ name, passed, seed, seconds, counts, faults, faultCount }: Outcome): string {
  const rows = Object.entries(counts).map(([what, count]) => [what, count.toLocaleString('en')]);
  return [
    `${name} ${passed ? 'passed' : 'FAILED'} in ${seconds} s, with seed ${seed}`,
    ...columns([...rows, ['faults', String(faultCount)]]).map((line) => `  ${line}`),
    ...faults.map((fault) => `  FAULT: ${fault}`),
    '',
  ].join('\n');
}
