import type { Page } from '@playwright/test';
import { writeBattleFile } from '@sandtable/battle';
import { cpus, loadavg } from 'node:os';
import { expect, status, test, visit } from '../testing';
import { longBattle } from '../testing/long-battle';
import { chooseFile } from '../testing/recorded';

const ENTRIES = 10_000;
const SEEKS = 200;
const RESTS = 20;
const PATIENTLY = { timeout: 600_000 };

/** Prints the time that some work takes: by the clock, and of the page's own thread, which a busy machine spares. */
async function timed(page: Page, what: string, work: () => Promise<unknown>, times = 1): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const start = performance.now();
  await work();
  const { metrics } = await devtools.send('Performance.getMetrics');
  const busy = (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  const each = (milliseconds: number): string => `${(milliseconds / times).toFixed(1)} ms`;
  console.log(`${what}: ${each(performance.now() - start)} by the clock, ${each(busy)} of the page's thread`);
  await devtools.detach();
}

/** Moves the scrubber to each entry in turn, and waits for the frame that shows it and then `rest` milliseconds. */
function scrub(page: Page, seqs: number[], rest = 0): Promise<void> {
  return page.getByRole('slider', { name: 'Moment' }).evaluate(
    async (slider, { places, rest }) => {
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set;
      for (const seq of places) {
        setValue?.call(slider, seq);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, rest)));
        if (!document.querySelector(`[data-seq="${seq}"]`)) throw new Error(`Entry ${seq} is not on show.`);
      }
    },
    { places: seqs, rest },
  );
}

test('loading and scrubbing a long battle', async ({ page }) => {
  const entries = longBattle(ENTRIES);
  expect(entries.length).toBeGreaterThanOrEqual(ENTRIES);
  const text = writeBattleFile(entries);
  console.log(`${entries.length} entries, ${(text.length / 1024 ** 2).toFixed(1)} MB`);

  await visit(page, '/open');
  await timed(page, 'Verify the file and prepare its review', async () => {
    await chooseFile(page, text);
    await page.getByRole('button', { name: 'Review the battle' }).waitFor(PATIENTLY);
  });
  await page.getByRole('button', { name: 'Keep it on this server' }).click();
  await status(page).waitFor(PATIENTLY);
  const address = new URL(page.url()).pathname;
  await page.goto('/');
  await timed(page, 'Load it from the server', async () => {
    await page.locator(`a[href="${address}"]`).click();
    await status(page).waitFor(PATIENTLY);
  });

  const seqs = (place: (index: number) => number): number[] =>
    Array.from({ length: SEEKS }, (_, index) => place(index));
  await timed(
    page,
    'Step to the next entry',
    () =>
      scrub(
        page,
        seqs((index) => 5000 + index),
      ),
    SEEKS,
  );
  await timed(
    page,
    'Seek far away',
    () =>
      scrub(
        page,
        seqs((index) => 1 + ((index * 3571) % ENTRIES)),
      ),
    SEEKS,
  );
  await timed(
    page,
    'Seek far away, and rest until the timeline has followed',
    () => scrub(page, seqs((index) => 2 + ((index * 3571) % ENTRIES)).slice(0, RESTS), 300),
    RESTS,
  );
  await timed(page, "Change to a side's eyes", async () => {
    await page.keyboard.press('e');
    await page.getByText(/^As .* knew it$/).waitFor(PATIENTLY);
  });
  console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
});
