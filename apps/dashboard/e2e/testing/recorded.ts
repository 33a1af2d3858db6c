import { expect, type Page } from '@playwright/test';
import { armourBattles } from '@sandtable/armour-battles';
import {
  botsOf,
  simulate,
  standardSetup,
  writeBattleFile,
  type Entry,
  type LocalBattle,
  type Ruleset,
} from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { graphql, status, visit } from './battles';

const RULESETS = [armourBattles, phoenixCommand] as Ruleset[];

/** The best bots' battle of a shipped scenario. It is the same every time. */
export function botBattle(id: string, afterEach?: (local: LocalBattle) => void): Entry[] {
  const ruleset = RULESETS.find(({ scenarios }) => scenarios.some((each) => each.id === id))!;
  const setup = standardSetup(
    ruleset,
    ruleset.scenarios.find((each) => each.id === id)!,
  );
  const bot = botsOf(ruleset)[0]!;
  return simulate(ruleset, setup, { blue: bot, red: bot }, 3, afterEach).entries;
}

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

/** Imports these entries through the API, and opens the battle's page. */
export async function reviewStored(page: Page, entries: Entry[], query = ''): Promise<void> {
  const { importBattle } = await graphql(
    page,
    'mutation ($file: String!) { importBattle(file: $file) { ... on ImportedBattle { battle { id } } } }',
    { file: writeBattleFile(entries) },
  );
  await page.goto(`/battles/${importBattle.battle.id}${query}`);
  await expect(status(page)).toBeVisible();
}

/** Every request from now on, but for who is signed in and for the notes, which seeking does not set off. */
export function requestsOf(page: Page): string[] {
  const made: string[] = [];
  page.on('request', (request) => {
    const body = request.postData() ?? '';
    if (!/"(BattleNotes|WhoAmI)"/.test(body)) made.push(`${request.url()} ${body.slice(0, 60)}`);
  });
  return made;
}
