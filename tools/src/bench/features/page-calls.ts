import type { Browser } from '@playwright/test';
import type { Call } from './calls';

/** Runs in the page. The frame after the one that shows the text begins once that has been painted. */
const BYTES_ONCE_SHOWN = `async (text) => {
  const frame = () => new Promise(requestAnimationFrame);
  const isLoading = () => [...document.querySelectorAll('[role=status]')].some((each) => /^Loading/.test(each.textContent));
  while (!document.querySelector('main')?.textContent.includes(text) || isLoading()) {
    if (performance.now() > 60000) throw new Error(location.href + ' does not show ' + text);
    await frame();
  }
  await frame().then(frame);
  const answers = performance.getEntriesByType('resource').filter(({ name }) => /[/](graphql|api[/])/.test(name));
  return answers.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0);
}`;

/** Opens pages in one signed-in tab, which keeps its scripts. The bytes are those of the API's answers. */
export async function pageCallsOn(
  browser: Browser,
  baseURL: string,
  token: string,
): Promise<(path: string, text: string) => Call> {
  const page = await browser.newPage({ baseURL, extraHTTPHeaders: { authorization: `Bearer ${token}` } });
  return (path, text) => ({
    by: 'Page',
    async send() {
      await page.goto(path, { waitUntil: 'commit' });
      return page.evaluate<number>(`(${BYTES_ONCE_SHOWN})(${JSON.stringify(text)})`);
    },
    // An open page would read again after each change that follows.
    leave: async () => void (await page.goto('about:blank')),
  });
}
