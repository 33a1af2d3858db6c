import type { Locator } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { expect, shownSeq, type Page } from './testing';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const group = (page: Page, name: string): Locator => page.getByRole('group', { name, exact: true });
export const selection = (page: Page): Locator => page.getByRole('region', { name: 'Selection' });
export const readiness = (page: Page): Locator => page.getByRole('status', { name: 'Readiness' });
export const saving = (page: Page): Locator => page.getByRole('status', { name: 'Saving' });

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name }).click();
}

export async function choose(within: Page | Locator, name: string, label: string): Promise<void> {
  await within.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

export async function startBlank(page: Page, game: string): Promise<void> {
  await page.goto('/editor');
  await group(page, game).getByRole('button', { name: 'Blank table' }).click();
  await expect(readiness(page)).toContainText('Blue Force: It has no units yet.');
}

export async function downloaded(
  page: Page,
  name = 'Download',
): Promise<{ name: string; text: string; value: unknown }> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const text = await readFile(await download.path(), 'utf8');
  return { name: download.suggestedFilename(), text, value: parse(text, { merge: true }) };
}

export async function upload(page: Page, label: string, name: string, text: string): Promise<void> {
  await page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Saves, reopens, downloads and uploads the scenario in the editor, then watches bots play it. Returns its file's value. */
export async function takeRoundTrip(page: Page, title: string): Promise<unknown> {
  await button(page, 'Save').click();
  await expect(saving(page)).toContainText('Saved on the server');
  await page.goto('/editor');
  await group(page, 'Saved scenarios')
    .getByRole('button', { name: `${title} Saved` })
    .click();
  await expect(saving(page)).toContainText('Saved on the server');
  const file = await downloaded(page);

  await page.goto('/editor');
  await upload(page, 'Upload a scenario', file.name, file.text);
  await expect(readiness(page)).toHaveText('Ready to play.');
  expect(await downloaded(page)).toEqual(file);

  await button(page, 'Try with bots').click();
  await page.waitForURL(/\/battles\//);
  await expect(page).toHaveTitle(new RegExp(title));
  const opening = await shownSeq(page);
  await expect.poll(() => shownSeq(page)).toBeGreaterThan(opening);
  return file.value;
}
