import { writeBattleFile } from '@sandtable/battle';
import { copyEmptyDatabase, ServerProcess, type Child, type Sandbox } from '@sandtable/test-kit';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { columns } from '../../../../apps/cli/src/io/terminal';
import { commandSandbox } from '../bundled-command';
import { median, millisecondsOf, type Comparison } from '../comparison';
import { heavyFiles } from '../hold-ups/heavy-jobs';
import { battlesOf, RULESETS, type Recording } from '../samples/recordings';
import { swissSheets } from '../samples/swiss-sheets';
import { Storage } from '../storage';

/** A club's sizes. */
const CLUB = { games: 3, entries: 300, players: 64, battles: 20, dice: 4 };
/** Runs are repeated, at most five times, until they have taken this long. */
const ENOUGH_MS = 1500;

type Times = Map<string, number>;

async function timeOf(start: () => Child): Promise<number> {
  const times: number[] = [];
  const run = async (): Promise<void> => {
    const child = start();
    if ((await child.ended) !== 0) throw new Error(child.errors);
  };
  while (times.length < 5 && times.length * (times[0] ?? 0) < ENOUGH_MS)
    times.push(await millisecondsOf(run));
  return median(times);
}

async function timesOf(sandbox: Sandbox, lines: Record<string, () => string[]>): Promise<Times> {
  const times: Times = new Map();
  for (const [name, args] of Object.entries(lines))
    times.set(name, await timeOf(() => sandbox.node('sandtable', args())));
  return times;
}

async function dataWith(sandbox: Sandbox, battles: number): Promise<string> {
  const dataDir = copyEmptyDatabase(sandbox.folder());
  const storage = await Storage.embedded(dataDir);
  for (const battle of RULESETS.flatMap((ruleset) => battlesOf(ruleset, battles / RULESETS.length)))
    await storage.plant(battle, { upTo: Infinity });
  await storage.close();
  return dataDir;
}

/** The subcommands whose input has a size, with so many times a club's. */
async function timesAt(sandbox: Sandbox, scale: number): Promise<Times> {
  const folder = sandbox.folder();
  const [battle, backup] = [join(folder, 'battle.json'), join(folder, 'sample.sandtable-backup')];
  writeFileSync(battle, heavyFiles({ length: scale * CLUB.entries, players: 0 }).battle);
  const sheets = swissSheets(folder, scale * CLUB.players);
  const dataDir = await dataWith(sandbox, scale * CLUB.battles);
  const dice = String(scale * CLUB.dice);

  const times = await timesOf(sandbox, {
    'odds armour-battles': () => ['odds', 'armour-battles', '--dice', dice, '--tn=4', '--reaction', dice],
    'simulate --games': () => ['simulate', 'meeting-engagement', `--games=${scale * CLUB.games}`],
    verify: () => ['verify', battle],
    report: () => ['report', battle],
    'report --format csv': () => ['report', battle, '--format=csv'],
    pair: () => ['pair', ...sheets],
    'pair --standings': () => ['pair', ...sheets, '--standings'],
    backup: () => ['backup', backup, '--data-dir', dataDir],
    restore: () => ['restore', backup, '--data-dir', sandbox.folder()],
  });
  const began = performance.now();
  const server = await ServerProcess.start(sandbox, { dataDir });
  times.set('serve', performance.now() - began);
  await server.kill();
  return times;
}

/** Those whose input has no size, or which the engine's budget of rollouts decides. */
function fixedTimes(sandbox: Sandbox): Promise<Times> {
  const battle = join(sandbox.folder(), 'battle.json');
  const [{ entries }] = RULESETS.flatMap((ruleset) => battlesOf(ruleset, 1)) as [Recording];
  writeFileSync(battle, writeBattleFile(entries));
  return timesOf(sandbox, {
    '--version': () => ['--version'],
    '--help': () => ['--help'],
    scenarios: () => ['scenarios'],
    'odds phoenix-command': () => ['odds', 'phoenix-command', '--weapon=akm', '--quality=line', '--range=12'],
    simulate: () => ['simulate', 'meeting-engagement'],
    coach: () => ['coach', battle],
  });
}

export async function subcommands(): Promise<Comparison[]> {
  const sandbox = commandSandbox();
  const node = await timeOf(() => sandbox.spawn(process.execPath, ['-e', '0']));
  const [fixed, club, large] = [
    await fixedTimes(sandbox),
    await timesAt(sandbox, 1),
    await timesAt(sandbox, 10),
  ];
  await sandbox.clear();

  const seconds = (ms?: number): string => (ms === undefined ? '' : `${(ms / 1000).toFixed(2)} s`);
  const rows = [['node -e 0', node] as const, ...fixed, ...club].map(([name, ms]) => [
    name,
    seconds(ms),
    (ms / node).toFixed(1),
    seconds(large.get(name)),
  ]);
  console.error(`${columns([['Subcommand', 'Time', 'Against Node', 'Ten times'], ...rows]).join('\n')}\n`);

  const compared = (name: string, ours: number, baseline: number, most: number): Comparison => {
    return { name, unit: 'ms', ours, baseline, ratio: ours / baseline, target: ['at most', most] };
  };
  const growths = [...large].map(([name, ms]) =>
    compared(`The worst growth with ten times the input: ${name}`, ms, club.get(name) as number, 10),
  );
  return [
    compared('sandtable --version, against node -e 0', fixed.get('--version') as number, node, 2),
    compared('sandtable scenarios, against node -e 0', fixed.get('scenarios') as number, node, 10),
    growths.reduce((worst, each) => (each.ratio > worst.ratio ? each : worst)),
  ];
}
