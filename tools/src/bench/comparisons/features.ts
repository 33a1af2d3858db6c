import { chromium, type Browser } from '@playwright/test';
import { Client, Sandbox } from '@sandtable/test-kit';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { columns } from '../../../../apps/cli/src/io/terminal';
import { startChild, type Child } from '../child';
import { median, millisecondsOf, type Comparison } from '../comparison';
import type { Call } from '../features/calls';
import { featuresOf, type Extent } from '../features/feature-list';
import { pageCallsOn } from '../features/page-calls';
import { sampleClubIn } from '../features/sample-club';
import type { Sandtable } from '../processes/sandtable';

/** The first round may find caches empty and threads not started, and is printed by itself. */
const ROUNDS = 4;
const SLOWEST_SCREEN_MS = { API: 250, Page: 1000 };
/** A time under this counts as this, since nobody notices it and it is mostly noise. */
const UNNOTICED_MS = 20;

/** One way to call one feature at one size. */
class Trial {
  private readonly times: number[] = [];
  private readonly costs: number[] = [];
  bytes = 0;

  constructor(
    readonly name: string,
    readonly extent: Extent,
    readonly call: Call,
    readonly server: Child<Sandtable>,
    private readonly owner: Client,
  ) {}

  async run(): Promise<void> {
    if (this.times.length >= (this.extent === 'bulk' ? 1 : ROUNDS)) return;
    const before = await this.server.call('cpuMilliseconds');
    this.times.push(await millisecondsOf(async () => (this.bytes = await this.call.send(this.owner))));
    this.costs.push((await this.server.call('cpuMilliseconds')) - before);
    await this.call.leave?.();
  }

  get first(): number {
    return this.times[0] as number;
  }

  get time(): number {
    return median(this.times.slice(this.times.length > 1 ? 1 : 0));
  }

  get cpu(): number {
    return Math.min(...this.costs);
  }
}

type Pair = [club: Trial, tenfold: Trial];

/** With BENCH_SAMPLES set to a folder, the seeded clubs are kept there. BENCH_ONLY picks rows, such as `Ratings.*REST`. */
async function trialsAt(scale: number, sandbox: Sandbox, browser: Browser): Promise<Trial[]> {
  const seeded = join(process.env['BENCH_SAMPLES'] ?? sandbox.folder(), `club-${scale}`);
  const [sample, dataDir] = [await sampleClubIn(seeded, scale), sandbox.folder()];
  cpSync(seeded, dataDir, { recursive: true });
  const server = startChild<Sandtable>('sandtable', '', {
    BENCH_DATA_DIR: dataDir,
    BENCH_DASHBOARD_DIR: resolve(process.env['SANDTABLE_DIST'] ?? 'dist', 'dashboard'),
  });
  const url = await server.call('url');
  const owner = new Client({ url }, sample.token);
  const only = new RegExp(`^Nothing|${process.env['BENCH_ONLY'] ?? ''}`);
  return (await featuresOf(sample, owner, await pageCallsOn(browser, url, sample.token)))
    .flatMap(([name, extent, ...calls]) =>
      calls.map((call) => new Trial(`${name}, ${call.by}`, extent, call, server, owner)),
    )
    .filter(({ name }) => only.test(name));
}

const growthOf = ([club, tenfold]: Pair): number =>
  Math.max(tenfold.time, UNNOTICED_MS) / Math.max(club.time, UNNOTICED_MS);

function tableOf(pairs: Pair[]): string {
  const rows = pairs.map(([club, tenfold]) => {
    const [, nothing] = pairs.find(([{ name }]) => name === `Nothing, ${club.call.by}`) as Pair;
    const figures = [
      ...[club.time, tenfold.time, tenfold.time / club.time, tenfold.time / nothing.time, tenfold.first],
      ...[club.cpu, tenfold.cpu, club.bytes / 1000, tenfold.bytes / 1000],
    ];
    return [club.name, club.extent, ...figures.map((figure) => figure.toFixed(figure < 10 ? 1 : 0))];
  });
  const figures = ['ms', 'ms x10', 'Growth', 'To nothing', 'First x10', 'CPU', 'CPU x10', 'KB', 'KB x10'];
  return columns([['Feature', 'Extent', ...figures], ...rows]).join('\n');
}

function verdictsOn(pairs: Pair[]): Comparison[] {
  const worst = (among: Pair[], by: (pair: Pair) => number): Pair[] =>
    among.toSorted((a, b) => by(b) - by(a)).slice(0, 1);
  const growing = (what: string, among: Pair[], limit: number): Comparison[] =>
    worst(among, growthOf).map((pair) => ({
      ...{ name: `${what} at ten times a club, the worst: ${pair[0].name}`, unit: 'ms' },
      ...{ ours: pair[1].time, baseline: pair[0].time, ratio: growthOf(pair), target: ['at most', limit] },
    }));
  const slowest = (what: string, among: Pair[], baseline: number): Comparison[] =>
    worst(among, ([, { time }]) => time).map(([, { name, time }]) => ({
      ...{ name: `${what} at ten times a club, against its budget: ${name}`, unit: 'ms' },
      ...{ ours: time, baseline, ratio: time / baseline, target: ['at most', 1] },
    }));
  const screens = pairs.filter(([{ extent }]) => extent === 'screen');
  const isPage = ([{ call }]: Pair): boolean => call.by === 'Page';
  return [
    ...growing('One screen', screens, 2),
    ...growing(
      'A whole list or file',
      pairs.filter((pair) => !screens.includes(pair)),
      12,
    ),
    ...slowest(
      'The slowest request for a screen',
      screens.filter((pair) => !isPage(pair)),
      SLOWEST_SCREEN_MS.API,
    ),
    ...slowest('The slowest page', pairs.filter(isPage), SLOWEST_SCREEN_MS.Page),
  ];
}

/** Each club has a server of its own, on the embedded database. Every figure goes to standard error. */
export async function features(): Promise<Comparison[]> {
  const sandbox = new Sandbox();
  const browser = await chromium.launch({
    executablePath: process.env['CHROMIUM'],
    args: ['--disable-background-networking', '--disable-gpu', '--no-proxy-server'],
  });
  const [club, tenfold] = [await trialsAt(1, sandbox, browser), await trialsAt(10, sandbox, browser)];
  const pairs = club.map((trial, index) => [trial, tenfold[index]] as Pair);
  // A call is repeated at once, since a server keeps few threads, and others' jobs would end the one that it needs.
  const steps = pairs.filter(([{ call }]) => call.isStep);
  for (const group of [...pairs.filter((pair) => !steps.includes(pair)), steps.flat()])
    for (let round = 0; round < ROUNDS; round++) for (const trial of group) await trial.run();
  await browser.close();
  for (const server of new Set(pairs.flat().map((trial) => trial.server))) await server.stop();
  await sandbox.clear();
  console.error(tableOf(pairs));
  return verdictsOn(pairs);
}
