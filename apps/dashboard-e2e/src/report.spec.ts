import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from './testing';
import { ambush as entries, requestsOf, reviewFile, reviewStored } from './testing/recorded';

const finalHash = entries.at(-1)!.hash;

async function downloaded(page: Page, button: string): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

test("a stored battle's report opens as a page for A4, and its linked Markdown serves a stranger", async ({
  page,
  context,
  visitor,
}) => {
  await reviewStored(page, entries);
  await page.getByRole('button', { name: 'Report', exact: true }).click();
  const [report] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: 'Open the report' }).click(),
  ]);
  await expect(report.getByRole('heading', { level: 1 })).toHaveText('Ambush on the Mill Road');
  for (const name of ['The forces', 'Turning points', 'The plan or the dice?', 'Missed chances', 'Losses']) {
    await expect(report.getByRole('heading', { name, exact: true })).toBeVisible();
  }
  await expect(report.getByRole('img', { name: 'Map of turn 1', exact: true })).toBeVisible();
  await expect(report.getByText(finalHash)).toBeVisible();
  expect(
    await report.evaluate(() => [document.scripts.length, performance.getEntriesByType('resource').length]),
  ).toEqual([0, 0]);

  const pdf = (await report.pdf({ preferCSSPageSize: true, pageRanges: '1' })).toString('latin1');
  expect(pdf).toMatch(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/);

  await page.getByLabel('Link to this battle').check();
  await page.getByRole('button', { name: 'Show the Markdown' }).click();
  const markdown = await page.getByLabel('The report as Markdown').inputValue();
  const [image, moment] = [/\((http[^)]+turn-1\.svg[^)]+)\)/, /\[See it\]\(([^)]+)\)/].map(
    (link) => link.exec(markdown)![1]!,
  );

  const stranger = await visitor();
  await stranger.setContent(`<img src="${image}">`);
  expect(
    await stranger.getByRole('img').evaluate((img: HTMLImageElement) => img.naturalWidth),
  ).toBeGreaterThan(500);
  await stranger.goto(moment!);
  await expect(stranger.locator('[data-seq]')).toHaveAttribute(
    'data-seq',
    new URL(moment!).searchParams.get('at')!,
  );
  await expect(stranger.locator('meta[property="og:title"]')).toHaveAttribute(
    'content',
    /^Ambush on the Mill Road, turn \d+$/,
  );
});

test("a file's report, Markdown and CSV are made in the browser", async ({ page }) => {
  await reviewFile(page, entries);
  await page.getByRole('button', { name: 'Report', exact: true }).click();
  const requests = requestsOf(page);
  const stem = `ambush-${finalHash.slice(0, 8)}`;
  for (const [button, name, start] of [
    ['Download the page', `${stem}-report.html`, /^<!doctype html>[^]*From a file: /],
    ['Download the Markdown', `${stem}-report.md`, /^# Ambush on the Mill Road[^]*From a file: /],
    ['Download every event as CSV', `${stem}-events.csv`, /^\uFEFFEntry,[^]*ShotsFired/],
  ] as const) {
    expect(await downloaded(page, button)).toEqual({ name, text: expect.stringMatching(start) });
  }
  expect(requests.filter((request) => /graphql|\/api\//.test(request))).toEqual([]);
});
