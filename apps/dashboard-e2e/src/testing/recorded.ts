import { expect, type Page } from '@playwright/test';
import { writeBattleFile, type Entry } from '@sandtable/battle';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { graphql, status, visit } from './battles';

function recorded(game: string, name: string): Entry[] {
  const path = join(__dirname, '../../../../libs/domain', game, 'fixtures', `${name}.json`);
  return JSON.parse(readFileSync(path, 'utf8')).entries;
}

/** Battles that the bots played, from each game's fixtures. */
export const tanks = recorded('armour-battles', 'meeting-engagement');
export const ambush = recorded('phoenix-command', 'ambush');

/** The first entry with an event of this type that passes the test, and that event. */
export function firstEvent(
  entries: Entry[],
  type: string,
  test: (event: any) => unknown = () => true,
): { seq: number; event: any } {
  const found = entries.flatMap(({ seq, events }) => events.map((event) => ({ seq, event })));
  const first = found.find(({ event }) => event.type === type && test(event));
  if (!first) throw new Error(`This battle has no such ${type}.`);
  return first;
}

/** Chooses a file on the page for opening one. */
export async function chooseFile(page: Page, contents: string | Buffer, name = 'battle.json'): Promise<void> {
  if (!page.url().includes('/open')) await visit(page, '/open');
  const buffer = Buffer.from(contents);
  await page.getByLabel('Open a battle file').setInputFiles({ name, mimeType: 'application/json', buffer });
}

/** Opens the review of these entries as a file, which the server never sees. */
export async function reviewFile(page: Page, entries: Entry[]): Promise<void> {
  await chooseFile(page, writeBattleFile(entries));
  await page.getByRole('button', { name: 'Review the battle' }).click({ timeout: 120_000 });
  await expect(status(page)).toBeVisible();
}

/** Imports these entries as the page's guest. */
export async function imported(page: Page, entries: Entry[]): Promise<{ id: string; link: string }> {
  const { importBattle } = await graphql(
    page,
    'mutation ($file: String!) { importBattle(file: $file) { ... on ImportedBattle { battle { id spectatorLink { path } } } } }',
    { file: writeBattleFile(entries) },
  );
  return { id: importBattle.battle.id, link: importBattle.battle.spectatorLink.path };
}

/** A worker keeps its server from one file to the next, so it imports each battle once. */
const shelf = new Map<Entry[], { id: string; link: string }>();

/** Opens a battle by its spectator link. Other tests share it, so write no notes in it. */
export async function reviewStored(page: Page, entries: Entry[], at?: number): Promise<string> {
  const battle = shelf.get(entries) ?? (await imported(page, entries));
  shelf.set(entries, battle);
  await page.goto(at ? `${battle.link}&at=${at}` : battle.link);
  await expect(page.getByRole('group', { name: 'Whose eyes' })).toBeVisible();
  return battle.id;
}

/** Every request from now on, but for the page's own code, and two that go by a timer: who is signed in, and others' notes. */
export function requestsOf(page: Page): string[] {
  const made: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/_next/static/')) return;
    const body = request.postData() ?? '';
    if (!/"(BattleNotes|WhoAmI)"/.test(body)) made.push(`${request.url()} ${body.slice(0, 60)}`);
  });
  return made;
}
