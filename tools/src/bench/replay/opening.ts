import type { Page } from '@playwright/test';

const PATIENTLY = { timeout: 120_000 };

/** In milliseconds. */
export interface Opening {
  /** From choosing the file to the verdict, and to the map. */
  verified: number;
  shown: number;
  /** The longest task on the page's thread before the verdict, and after it. A browser reports none under 50 ms. */
  taskVerifying: number;
  taskShowing: number;
}

/** Chooses a battle file, and asks for its review as soon as it is verified. The page needs `watcher.js`. */
export async function openFile(page: Page, path: string): Promise<Opening> {
  await page.goto('/open', { waitUntil: 'networkidle' });
  await page.evaluate('watcher.watchOpening()');
  await page.getByLabel('Open a battle file').setInputFiles(path);
  await page.getByText('Review the battle').click(PATIENTLY);
  await page.locator('[data-piece]').first().waitFor(PATIENTLY);
  return page.evaluate<Opening>('watcher.opening()');
}
