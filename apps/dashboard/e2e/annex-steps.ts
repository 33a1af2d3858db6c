import type { Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, graphql, status, type Page } from './testing';
import { chooseFile } from './testing/recorded';

const RECORDED = join(__dirname, '../../../libs/domain/armour-battles/fixtures/meeting-engagement.json');

/** Imports a recorded battle, opens it at an entry, and returns its id and its spectator link. */
export async function openRecorded(page: Page, at: number): Promise<{ id: string; link: string }> {
  const { importBattle } = await graphql(
    page,
    'mutation ($file: String!) { importBattle(file: $file) { ... on ImportedBattle { battle { id spectatorLink { path } } } } }',
    { file: readFileSync(RECORDED, 'utf8') },
  );
  const { id, spectatorLink } = importBattle.battle;
  await page.goto(`/battles/${id}?at=${at}`);
  await expect(status(page)).toBeVisible();
  return { id, link: spectatorLink.path };
}

/** Exports a closed battle, and opens its file in the browser alone. */
export async function openAsFile(page: Page, id: string): Promise<void> {
  const { exportBattle } = await graphql(
    page,
    'query ($id: ID!) { exportBattle(battle: $id) { ... on ExportedBattle { text } } }',
    { id },
  );
  await chooseFile(page, exportBattle.text);
  await page.getByRole('button', { name: 'Review the battle' }).click();
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();
