import { armourBattles } from '@sandtable/armour-battles';
import {
  LARGEST_BATTLE_FILE,
  LocalBattle,
  standardSetup,
  writeBattleFile,
  type Ruleset,
} from '@sandtable/battle';
import { readFileSync, writeFileSync } from 'node:fs';
import { anyBattle, expect, map, order, status, test, visit } from './testing';
import { chooseFile, requestsOf } from './testing/recorded';

/** Blue concedes at once, under these rules. */
function shortBattle(ruleset: Ruleset, setup: object = {}) {
  const local = new LocalBattle(
    ruleset,
    { ...standardSetup(ruleset, ruleset.scenarios[0]!), ...setup },
    'a'.repeat(64),
  );
  for (const side of ['blue', 'red'] as const) local.give(side, { type: 'Deploy', units: [] });
  local.give('blue', { type: 'Concede' });
  for (const side of local.battle.unconfirmed) local.give(side, { type: 'ConfirmResult' });
  return { text: writeBattleFile(local.entries), hash: local.battle.hash };
}

test('a downloaded file is dropped on another browser, checked and reviewed there, and then kept', async ({
  page,
  visitor,
  clubURL,
}) => {
  const battle = await anyBattle({ blue: page, red: 'bot' });
  await order(page, battle, { concede: {} });
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the battle file' }).click();
  const text = readFileSync(await (await downloading).path(), 'utf8');

  const reader = await visitor({ baseURL: clubURL });
  await visit(reader, '/rules');
  const requests = requestsOf(reader);
  const dataTransfer = await reader.evaluateHandle((contents) => {
    const carried = new DataTransfer();
    carried.items.add(new File([contents], 'battle.json'));
    return carried;
  }, text);
  await reader.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(reader.getByText('Drop a battle file')).toBeVisible();
  await reader.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(reader.getByRole('list', { name: 'Checked', exact: true })).toContainText(
    'each order was legal',
  );
  await expect(reader.getByRole('list', { name: 'Not checked' })).toContainText('Who played it');
  await expect(reader.getByText(JSON.parse(text).entries.at(-1).hash)).toBeVisible();

  await reader.getByRole('button', { name: 'Review the battle' }).click();
  await expect(status(reader)).toContainText('conceded');
  for (const name of ['Analysis', 'Notes', 'Briefing']) await reader.getByRole('tab', { name }).click();
  expect(requests.filter((request) => /battle/i.test(request) && request.includes('graphql'))).toEqual([]);

  await reader.getByRole('button', { name: 'Keep it on this server' }).click();
  await expect(reader).toHaveURL(/\/battles\//);
  await expect(reader.getByRole('region', { name: 'Result' })).toContainText('From a file: verified');

  const kept = reader.url();
  await chooseFile(reader, text);
  await reader.getByRole('button', { name: 'Keep it on this server' }).click();
  await reader.getByRole('dialog', { name: 'You have kept this file already' }).getByRole('link').click();
  await expect(reader).toHaveURL(kept);

  const { annex, ...rest } = JSON.parse(text);
  await chooseFile(reader, JSON.stringify({ ...rest, annex: { ...annex, notes: [{ seq: 999 }] } }));
  await reader.getByRole('button', { name: 'Keep it on this server' }).click();
  await expect(reader.getByRole('dialog')).toContainText('The copy lacks 1 note or photo');
});

test('a file that cannot be opened says why, and one that was saved another way opens', async ({ page }) => {
  const { text, hash } = shortBattle(armourBattles as Ruleset);
  // Two workers then share a large file.
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  const large = (contents: string) => contents.padEnd(2 ** 20);
  const refused: [contents: string, says: RegExp][] = [
    [large(text.replace('conceded', 'fled')), /is damaged\. Entry \d+ does not match its hash/],
    [text.replace('sandtable-battle/1', 'sandtable-battle/2'), /is from a newer Sandtable.*battle\/2/],
    [text.slice(0, 5000), /is damaged\./],
    ['name,club\n', /is not a battle file\./],
  ];
  for (const [contents, says] of refused) {
    await chooseFile(page, contents);
    await expect(page.locator('main').getByRole('alert')).toContainText(says);
  }
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, Buffer.alloc(LARGEST_BATTLE_FILE + 1));
  await page.getByLabel('Open a battle file').setInputFiles(huge);
  await expect(page.locator('main').getByRole('alert')).toContainText(/is too large.*32 MB/);

  const windows = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
  await chooseFile(page, Buffer.from(large(windows), 'utf16le'));
  await expect(page.getByText(hash)).toBeVisible();
});

test('an unknown version is refused; a real table says what was not checked, and replays on its roster', async ({
  page,
}) => {
  await chooseFile(page, shortBattle({ ...armourBattles, version: 99 } as Ruleset).text);
  await expect(page.getByText('version 99 of the rules')).toBeVisible();
  await chooseFile(page, shortBattle(armourBattles as Ruleset, { table: 'real' }).text);
  await expect(page.getByRole('heading', { name: 'The file is verified in part' })).toBeVisible();
  const unchecked = page.getByRole('list', { name: 'Not checked' });
  await expect(unchecked).toContainText('measured on their real table');

  await page.getByRole('button', { name: 'Review the battle' }).click();
  await expect(page.getByText(/^Anti-tank \d+ dice/).first()).toBeVisible();
  await expect(map(page)).toHaveCount(0);
  await page.keyboard.press('Home');
  await expect(status(page)).toHaveText('The table is set.');
});
