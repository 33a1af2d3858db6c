import { Client } from '@sandtable/test-kit';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import {
  change,
  confirm,
  openCompetition,
  openTab,
  player,
  press,
  readTable,
} from './competition/testing/steps';
import { expect, graphql, startBattle, test as base, type Page } from './testing';

const ROOT = join(__dirname, '../../..');
const GUIDE = readFileSync(join(ROOT, 'docs/api/integrations.md'), 'utf8');

/** The guide's block of code that has these words in it. */
function snippet(words: string): string {
  return [...GUIDE.matchAll(/```\w+\n(.*?)```/gs)]
    .map(([, code]) => code!)
    .find((code) => code.includes(words))!;
}

interface Site {
  url: string;
  /** What it answers with, but for the examples' files. */
  html: string;
}

const FILES: Record<string, string> = {
  '/overlay/index.html': 'overlay/index.html',
  '/overlay/overlay.js': 'overlay/overlay.js',
  '/standings.js': 'standings/standings.js',
};

/** `site` is a third party's, on another loopback origin. */
const test = base.extend<{ site: Site }>({
  site: async ({ sandbox }, provide) => {
    const site = { url: '', html: '' };
    const { url } = await sandbox.listen(({ url = '' }, response) => {
      const file = FILES[url];
      response.setHeader(
        'content-type',
        `text/${url.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`,
      );
      response.end(file ? readFileSync(join(ROOT, 'examples', file)) : site.html);
    });
    await provide(Object.assign(site, { url }));
  },
});

async function takeToken(page: Page): Promise<string> {
  await press(page, 'Make the token');
  const dialog = page.getByRole('dialog', { name: 'Copy the token now' });
  const token = await dialog.getByLabel('API token').inputValue();
  await press(dialog, 'Close');
  return token;
}

test("the bot plays a battle out with its seat's token, while the overlay follows it", async ({
  page,
  server,
  site,
}) => {
  const id = await startBattle({ scenario: 'farmhouse', blue: page, red: 'bot' });
  await press(page, 'Share');
  const link = await page.getByLabel('Spectator link').inputValue();
  await press(page, 'Let a program play my seat');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: /^A token for/ })).toHaveCount(0);
  // Escape has closed only the upper dialog.
  await press(page, 'Let a program play my seat');
  const env = { ...process.env, API: server.url, SANDTABLE_TOKEN: await takeToken(page) };
  const run = (command: string) =>
    promisify(execFile)('sh', ['-c', command], { cwd: ROOT, env, timeout: 150_000 });
  expect(JSON.parse((await run(snippet('/api/v1/token'))).stdout)).toMatchObject({
    battleId: id,
    seat: 'blue',
  });

  await page.goto(`${site.url}/overlay/index.html#${link}`);
  await expect(page.locator('#blue')).toContainText('First Squad');
  const { stdout } = await run(snippet('bot.mjs'));

  const { result } = (await new Client(server, env.SANDTABLE_TOKEN).get(`/battles/${id}`)).body;
  expect(stdout).toContain(`The battle is over. ${result.reason}`);
  await expect(page.getByRole('status')).toContainText(result.reason);
  await expect(page.getByRole('listitem')).toHaveCount(4);

  await page.goto(`${pathToFileURL(join(ROOT, 'examples/overlay/index.html'))}#${link}`);
  await expect(page.getByRole('status')).toContainText(result.reason);
});

test("the widget follows a members' competition on another site, until its token is revoked", async ({
  page,
  context,
  server,
  site,
}) => {
  const { id } = await openCompetition(page, 2, { visibility: 'club' });
  const { myAccount } = await graphql(page, '{ myAccount { clubs { id } } }');
  await page.goto(`/clubs/${myAccount.clubs[0].id}`);
  await openTab(page, 'Settings');
  await press(page, 'New token');
  await page.getByLabel('What is it for?').fill('Sample website');
  const token = await takeToken(page);

  const widget = await context.newPage();
  const html = snippet('<sandtable-standings').replace('SERVER', server.url).replace('COMPETITION', id);
  // The organiser's cookie is in this browser, and goes to every port of its host.
  site.html = html.replace(' token="TOKEN"', '');
  await widget.goto(site.url);
  await expect(widget.getByText('This competition is not open to you.')).toBeVisible();
  site.html = html.replace('TOKEN', token);
  await widget.reload();
  const names = async () => (await readTable(widget, 'Sample Cup')).map((row) => row['Player']).sort();
  await expect.poll(names).toEqual([player(1), player(2)]);
  await change(page, `enterPlayers(competition: "${id}", input: { entrants: [{ name: "<i>Sample</i>" }] })`);
  await expect.poll(names).toEqual(['<i>Sample</i>', player(1), player(2)]);

  await press(page, 'Revoke');
  await confirm(page, 'Revoke the token');
  await expect(page.getByText('No tokens yet.')).toBeVisible();
  await expect(widget.getByText('has been revoked')).toBeVisible();
});
