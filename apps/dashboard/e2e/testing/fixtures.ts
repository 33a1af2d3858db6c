import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { actAsOldestBrowser } from './oldest-browsers';
import { startServer, type Server } from './server';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** A page in another browser: somebody else, with a guest identity of their own. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** The server under a name that is not a secure context, for `baseURL`. */
  clubURL: string;
  /** Uncaught errors in any page, and whatever its Content-Security-Policy blocked. The test fails if there is one. */
  crashes: Error[];
}

async function prepare(context: BrowserContext, crashes: Error[]): Promise<void> {
  await actAsOldestBrowser(context);
  context.on('weberror', (crash) => crashes.push(crash.error()));
  context.on('console', (line) => {
    if (line.text().includes('Content Security Policy')) crashes.push(new Error(line.text()));
  });
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    async ({ browserName: _ }, provide) => {
      const server = await startServer();
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  clubURL: ({ server }, provide) => provide(`http://club.test:${new URL(server.url).port}`),
  crashes: [
    async ({ context }, provide) => {
      const crashes: Error[] = [];
      await prepare(context, crashes);
      await provide(crashes);
      expect(crashes).toEqual([]);
    },
    { auto: true },
  ],
  visitor: async ({ browser, crashes }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context, crashes);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
