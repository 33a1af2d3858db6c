import 'reflect-metadata';
import { Argument, Command } from 'commander';
import { columns } from '../../apps/cli/src/io/terminal';
import { isMet, type Comparison } from './bench/comparison';
import { appending } from './bench/comparisons/appending';
import { subcommands } from './bench/comparisons/command';
import { decisions } from './bench/comparisons/decisions';
import { durability } from './bench/comparisons/durability';
import { features } from './bench/comparisons/features';
import { hall } from './bench/comparisons/hall';
import { holdUps } from './bench/comparisons/hold-ups';
import { largeBattles } from './bench/comparisons/large-battles';
import { loading } from './bench/comparisons/loading';
import { longLogs } from './bench/comparisons/long-logs';
import { memory } from './bench/comparisons/memory';
import { ordering } from './bench/comparisons/ordering';
import { pages } from './bench/comparisons/pages';
import { pairing } from './bench/comparisons/pairing';
import { replay } from './bench/comparisons/replay';
import { resident } from './bench/comparisons/resident';
import { seeking } from './bench/comparisons/seeking';
import { spectators } from './bench/comparisons/spectators';

const BENCHMARKS = {
  appending,
  ordering,
  durability,
  'long-logs': longLogs,
  loading,
  seeking,
  spectators,
  hall,
  features,
  'large-battles': largeBattles,
  decisions,
  pairing,
  memory,
  resident,
  command: subcommands,
  'hold-ups': holdUps,
  pages,
  replay,
} satisfies Record<string, () => Promise<Comparison[]>>;

const command = new Command('npm run bench --')
  .description('Measures Sandtable beside its baselines.')
  .addArgument(new Argument('[names...]', 'by default, all').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print JSON')
  .parse();

const comparisons: Comparison[] = [];
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  console.error(`Measuring ${name}...`);
  comparisons.push(...(await measure()));
}

const rounded = (value: number): number => Number(value.toPrecision(3));

if (command.opts<{ json?: true }>().json) {
  const results = comparisons.map((each) => {
    const { name, ratio, target } = each;
    return { name, ratio: rounded(ratio), target: target[1], met: isMet(each) };
  });
  console.log(JSON.stringify(results, null, 2));
} else {
  const rows = comparisons.map((each) => [
    each.name,
    ...[each.ours, each.baseline].map((value) => `${rounded(value)} ${each.unit}`),
    String(rounded(each.ratio)),
    each.target.join(' '),
    isMet(each) ? 'met' : `MISSED${each.flaw ? `: ${each.flaw}` : ''}`,
  ]);
  console.log(columns([['Work', 'Sandtable', 'Baseline', 'Ratio', 'Target', ''], ...rows]).join('\n'));
}
