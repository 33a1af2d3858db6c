import type { Locator } from '@playwright/test';
import { graphql, type Page } from './testing';
import { chooseFile } from './testing/recorded';

/** Exports a closed battle, and opens its file in the browser alone. */
export async function openAsFile(page: Page, id: string, owner: Page = page): Promise<void> {
  const { exportBattle } = await graphql(
    owner,
    'query ($id: ID!) { exportBattle(battle: $id) { ... on ExportedBattle { text } } }',
    { id },
  );
  await chooseFile(page, exportBattle.text);
  await page.getByRole('button', { name: 'Review the battle' }).click();
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name }).click();
