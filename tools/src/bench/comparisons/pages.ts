import type { Browser, BrowserContextOptions } from '@playwright/test';
import { BOT, ME, Sandbox, ServerProcess, signUp } from '@sandtable/test-kit';
import { addressInAHall, launchBrowser } from '../browser';
import { interleaved, type Comparison } from '../comparison';
import { Storage } from '../storage';

const ROUNDS = 3;
const ENTRANTS = 320;
const USABLE_WITHIN = 3000;
/** In milliseconds. A page that fetches nothing for so long has all that it wants. */
const QUIET_FOR = 2000;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** A selector, and how the text of an element that it selects must begin. */
type Sign = [selector: string, text: string];

interface Visit {
  name: string;
  path: string;
  /** In kilobytes. */
  budget: number;
  /** What is there once the page can be used. */
  ready: Sign[];
}

/** Runs in the page, since polling from outside is up to half a second late. It waits for the frame to be drawn. */
const watchFor = (signs: Sign[]): string => `
  globalThis.usableAt = new Promise((resolve) => {
    const isThere = ([selector, text]) =>
      [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.trim().startsWith(text));
    new MutationObserver((_, observer) => {
      if (!${JSON.stringify(signs)}.every(isThere)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });`;

/** A first visit on a slow phone: the milliseconds until it can be used, and all the kilobytes that it fetches. */
async function firstVisit(
  browser: Browser,
  options: BrowserContextOptions,
  { path, ready }: Visit,
): Promise<{ time: number; size: number }> {
  const context = await browser.newContext({ ...PHONE, ...options });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watchFor(ready));
  await page.goto(path, { waitUntil: 'commit' });
  const time = await page.evaluate<number>(
    `Promise.race([usableAt, new Promise((_, fail) => setTimeout(fail, 60000, 'The page never became usable.'))])`,
  );
  // Not `networkidle`, which may have come and gone while the page was being drawn.
  for (let before = -1; bytes > before;) {
    before = bytes;
    await page.waitForTimeout(QUIET_FOR);
  }
  await context.close();
  return { time, size: bytes / 1000 };
}

async function myTablePath(server: ServerProcess): Promise<string> {
  const user = await signUp(server);
  const { id: club } = await user.mutate('createClub(input: { name: "Sample Club" })', '... on Club { id }');
  const plan = '{ name: "Sample Swiss", ruleset: "armour-battles" }';
  const { id } = await user.mutate(
    `createCompetition(club: "${club}", input: ${plan})`,
    '... on Competition { id }',
  );
  await user.mutate(`openCompetition(competition: "${id}")`);
  const names = Array.from({ length: ENTRANTS }, (_, index) => `Sample Player ${index + 1}`);
  await user.rest(`/competitions/${id}/entrants/imports`, ['Name', ...names].join('\n'));
  await user.mutate(`pairRound(competition: "${id}", round: 1)`);
  await user.mutate(`publishRound(competition: "${id}", round: 1)`);
  const { entrants } = await user.ask(
    `{ competition(id: "${id}") { ... on Competition { entrants { link { path } } } } }`,
  );
  return entrants[0].link.path;
}

export async function pages(): Promise<Comparison[]> {
  const [sandbox, storage] = [new Sandbox(), await Storage.create()];
  const server = await ServerProcess.start(sandbox, { databaseUrl: storage.url });
  const browser = await launchBrowser();
  const baseURL = addressInAHall(server);
  const player = await browser.newPage({ baseURL });
  await player.goto('/icon.svg');
  const post = (path: string, body: object): Promise<{ battle: { id: string } }> =>
    player.evaluate(
      async (request) => (await fetch(request.path, request)).json() as Promise<{ battle: { id: string } }>,
      { path, method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
    );
  await post('/graphql', { query: 'mutation { startSession { __typename } }' });
  const battle = async (name: string, scenario: string): Promise<Visit> => ({
    name,
    path: `/battles/${(await post('/api/v1/battles', { scenario, blue: ME, red: BOT })).battle.id}`,
    budget: 450,
    ready: [
      ['[data-table]', ''],
      ['button:enabled:not([aria-disabled=true])', 'Deploy'],
    ],
  });
  const visits: Visit[] = [
    {
      name: 'The home page',
      path: '/',
      budget: 250,
      ready: [
        ['a', 'Sign in'],
        ['h1', 'My battles'],
      ],
    },
    {
      name: 'My table',
      path: await myTablePath(server),
      budget: 250,
      ready: [['h1, h2, h3', 'Table']],
    },
    await battle('An Armour Battles page', 'meeting-engagement'),
    await battle('A Phoenix Command page', 'farmhouse'),
  ];
  const options = { baseURL, storageState: await player.context().storageState() };

  const comparisons: Comparison[] = [];
  const within = (name: string, unit: string, ours: number, budget: number): void => {
    comparisons.push({ name, unit, ours, baseline: budget, ratio: ours / budget, target: ['at most', 1] });
  };
  for (const visit of visits) {
    let size = 0;
    const { time } = await interleaved(ROUNDS, {
      time: async () => {
        const measured = await firstVisit(browser, options, visit);
        size = measured.size;
        return measured.time;
      },
    });
    within(`${visit.name}: first download, against its budget`, 'KB', size, visit.budget);
    within(`${visit.name}: usable on a slow phone`, 'ms', time, USABLE_WITHIN);
  }
  await browser.close();
  await sandbox.clear();
  await storage.close();
  return comparisons;
}
