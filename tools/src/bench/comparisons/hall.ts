import { Client, signUp } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompetitionOutline } from '../../../../apps/dashboard/src/competitions/data/competition';
import { GamePage, NamePage, StandingsPage } from '../../../../apps/dashboard/src/competitions/data/pages';
import { startChild } from '../child';
import { median, type Comparison } from '../comparison';
import { cpuMeterOf, type CpuMeter } from '../hall/cpu-meter';
import { Follower } from '../hall/follower';
import { SampleHall, textOf } from '../hall/sample-hall';
import type { Sandtable } from '../processes/sandtable';

const [CLUB, TENFOLD] = [320, 3200];
const ROUNDS = 5;
const RESULTS_IN_A_ROUND = 8;
const FOLLOWED_RESULTS = 9;
/** Longer than the server gathers changes for, so that each is told by itself. */
const BETWEEN_CHANGES_MS = 300;
const TARGET_MS = 250;
const unit = 'ms of CPU';

type Costs = Record<'Reporting a result' | 'Reading my table', number>;

/** The means for a report or a confirmation, and for the reading of their table that follows each. */
async function playRound(event: SampleHall, cpuOf: CpuMeter): Promise<Costs> {
  let reading = 0;
  const all = await cpuOf(async () => {
    for (let result = 0; result < RESULTS_IN_A_ROUND; result++)
      await event.playNext(async (key) => {
        const spent = await cpuOf(() => event.readMyTable(key));
        reading += spent;
      });
  });
  const changes = 2 * RESULTS_IN_A_ROUND;
  return { 'Reporting a result': (all - reading) / changes, 'Reading my table': reading / changes };
}

/** The database is the embedded one, so that the process's CPU time includes the database's. */
export async function hall(): Promise<Comparison[]> {
  const child = startChild<Sandtable>('sandtable');
  const server = { url: await child.call('url') };
  const organiser = await signUp(server);
  const [small, large] = [
    await SampleHall.open(server, organiser, CLUB),
    await SampleHall.open(server, organiser, TENFOLD),
  ];

  // This warms the server up.
  for (const event of [small, large]) await playRound(event, async (work) => (await work(), 0));
  const cpuOf = await cpuMeterOf(child);

  async function tenfold(): Promise<Comparison[]> {
    const rounds: [ours: Costs, baseline: Costs][] = [];
    while (rounds.length < ROUNDS)
      rounds.push([await playRound(large, cpuOf), await playRound(small, cpuOf)]);
    return (['Reporting a result', 'Reading my table'] as const).map((work) => {
      const [ours, baseline] = [
        median(rounds.map(([each]) => each[work])),
        median(rounds.map(([, each]) => each[work])),
      ];
      const name = `${work} at 3,200 entrants, against 320`;
      return { name, unit, ours, baseline, ratio: ours / baseline, target: ['at most', 1.5] };
    });
  }

  /** What the organiser's page reads, or the projector. */
  async function readPage(
    { id }: SampleHall,
    page: 'organiser' | 'projector',
  ): Promise<{ version: number; bytes: number }> {
    const parts =
      page === 'organiser'
        ? [[GamePage, { round: 4 }]]
        : [
            [NamePage, { paired: true, first: 12 }],
            [StandingsPage, { first: 12 }],
          ];
    let [version, bytes] = [0, 0];
    for (const [query, variables] of [[CompetitionOutline, {}], ...parts]) {
      const { body, text } = await organiser.graphql(textOf(query), { id, ...variables });
      if (body.errors) throw new Error(`A page read ${text}`);
      [version, bytes] = [body.data.competition.version, bytes + Buffer.byteLength(text)];
    }
    return { version, bytes };
  }

  async function followed(): Promise<Comparison[]> {
    const { id } = small;
    const phones = new Map<string, Follower>();
    for (const key of small.tables.flatMap(({ keys }) => keys))
      phones.set(
        key,
        await Follower.open(new Client(server), { id, key, mine: true }, () => small.readMyTable(key)),
      );
    const pages: Follower[] = [];

    /** From the report until all whom it concerns have read the confirmation. */
    async function playOne(): Promise<void> {
      let version = 0;
      const { keys } = await small.playNext(async (key) => {
        const phone = phones.get(key) as Follower;
        await phone.refresh();
        version = phone.version;
        await sleep(BETWEEN_CHANGES_MS);
      });
      const concerned = [...keys.map((key) => phones.get(key) as Follower), ...pages];
      while (concerned.some((each) => each.version < version)) await sleep(20);
      await Promise.all([...phones.values()].map(({ reading }) => reading));
    }

    async function compare(who: string): Promise<Comparison> {
      const costs = [];
      while (costs.length < FOLLOWED_RESULTS) costs.push(await cpuOf(playOne));
      const [name, ours] = [`A result with ${who} following, against the budget`, median(costs)];
      return { name, unit, ours, baseline: TARGET_MS, ratio: ours / TARGET_MS, target: ['at most', 1] };
    }

    const alone = await compare('320 phones');
    for (const page of ['organiser', 'projector'] as const)
      pages.push(await Follower.open(organiser, { id }, async () => (await readPage(small, page)).version));
    const withPages = await compare('320 phones, the organiser and the projector');
    await Promise.all([...phones.values(), ...pages].map((each) => each.close()));
    return [alone, withPages];
  }

  async function download(): Promise<Comparison> {
    const [ours, baseline] = [
      (await readPage(large, 'organiser')).bytes / 1000,
      (await readPage(small, 'organiser')).bytes / 1000,
    ];
    const name = "The organiser's page at 3,200 entrants, against 320";
    return { name, unit: 'KB of JSON', ours, baseline, ratio: ours / baseline, target: ['at most', 1.1] };
  }

  const comparisons = [...(await tenfold()), ...(await followed()), await download()];
  await child.stop();
  return comparisons;
}
