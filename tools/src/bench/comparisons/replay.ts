import type { Page } from '@playwright/test';
import { writeBattleFile } from '@sandtable/battle';
import { Sandbox, ServerProcess } from '@sandtable/test-kit';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressInAHall, launchBrowser } from '../browser';
import { median, millisecondsOf, type Comparison } from '../comparison';
import { bundleRelease } from '../release';
import { BARE_SLIDER, framesWhileDragging } from '../replay/dragging';
import { openFile, type Opening } from '../replay/opening';
import { firefight } from '../samples/long-battles';
import { manoeuvres } from '../samples/manoeuvres';
import { Storage } from '../storage';

const ENTRIES = 10_000;
const ROUNDS = 3;
/** A third of the 6.9 seconds that the page of 0.1.0 took. */
const VERIFIED_WITHIN = 2300;
const DESKTOP = { viewport: { width: 1440, height: 900 } };

interface Round extends Opening {
  released: number;
  frames: number;
  bareFrames: number;
}

export async function replay(): Promise<Comparison[]> {
  const [sandbox, storage] = [new Sandbox(), await Storage.create()];
  const server = await ServerProcess.start(sandbox, { databaseUrl: storage.url });
  const browser = await launchBrowser();
  const script = await bundleRelease('replay/released-page.ts', 'released-page.js', {
    minify: true,
    alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
  });

  /** Nothing is cached or compiled yet, as for somebody who opens one file. */
  async function inNewPage<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
    const page = await browser.newPage({ ...DESKTOP, baseURL: addressInAHall(server) });
    await page.addInitScript({ path: 'tools/src/bench/replay/watcher.js' });
    await page.goto('about:blank');
    return work(page).finally(() => page.close());
  }
  const asReleased = <Value>(work: (page: Page) => Promise<Value>): Promise<Value> =>
    inNewPage((page) => page.addScriptTag({ path: script }).then(() => work(page)));
  const [long, fought] = ['long.json', 'fought.json'].map((name) => join(sandbox.folder(), name)) as [
    string,
    string,
  ];
  const releasedText = await asReleased(async (page) => {
    // The two versions play at once.
    await page.evaluate(
      `void (played = new Promise((later) => setTimeout(later)).then(() => released.play(${ENTRIES})))`,
    );
    writeFileSync(long, writeBattleFile(manoeuvres(ENTRIES)));
    writeFileSync(fought, writeBattleFile(firefight().entries));
    return page.evaluate<string>('played');
  });

  const rounds: Round[] = [];
  while (rounds.length < ROUNDS) {
    const released = await asReleased(async (page) => {
      await page.evaluate((text) => void Object.assign(globalThis, { text }), releasedText);
      return millisecondsOf(() => page.evaluate('released.open(text)'));
    });
    const bareFrames = await inNewPage((page) =>
      page.setContent(BARE_SLIDER).then(() => framesWhileDragging(page)),
    );
    const ours = await inNewPage(async (page) => ({
      ...(await openFile(page, long)),
      frames: await framesWhileDragging(page),
    }));
    rounds.push({ ...ours, released, bareFrames });
  }
  const firingFrames = await inNewPage(async (page) => {
    await openFile(page, fought);
    const sweeps: number[] = [];
    while (sweeps.length < ROUNDS) sweeps.push(await framesWhileDragging(page));
    return median(sweeps);
  });
  await browser.close();
  await sandbox.clear();
  await storage.close();

  const usual = (measure: keyof Round): number => median(rounds.map((round) => round[measure]));
  const scrubbing = (what: string, ours: number): Comparison => {
    const [name, baseline] = [`Scrubbing ${what}, against a bare slider`, usual('bareFrames')];
    return {
      name,
      unit: 'frames a second',
      ours,
      baseline,
      ratio: ours / baseline,
      target: ['at least', 0.95],
    };
  };
  const opening = (what: string, ours: number, times: number): Comparison => {
    const [name, baseline] = [`${what}, against the code of 0.1.0`, usual('released')];
    return { name, unit: 'ms', ours, baseline, ratio: baseline / ours, target: ['at least', times] };
  };
  const within = (what: string, ours: number, budget: number): Comparison => {
    const name = `${what}, against its budget`;
    return { name, unit: 'ms', ours, baseline: budget, ratio: ours / budget, target: ['at most', 1] };
  };
  return [
    scrubbing('10,000 entries', usual('frames')),
    scrubbing('a Phoenix Command firefight', firingFrames),
    within('Verifying 10,000 entries in the browser', usual('verified'), VERIFIED_WITHIN),
    opening('Verifying them', usual('verified'), 3),
    opening('Verifying them and showing the map', usual('shown'), 1),
    within("The page's longest task while they are verified", usual('taskVerifying'), 100),
    within('The same from then until the map', usual('taskShowing'), 200),
  ];
}
