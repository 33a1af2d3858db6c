import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { freshDatabase, hasPostgres, Sandbox, ServerProcess } from '@sandtable/test-kit';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { actAsOldestBrowser } from './oldest-browsers';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** A page in another browser: somebody else, with a guest identity of their own. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
  /** The server under a name that is not a secure context, for `baseURL`. */
  clubURL: string;
  /** For a test's own loopback servers. */
  sandbox: Sandbox;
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

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    async ({ browserName: _ }, provide) => {
      const sandbox = new Sandbox();
      // A Postgres server is much cheaper to run than the embedded one, which the other suites cover.
      const database = hasPostgres ? await freshDatabase() : undefined;
      const server = await ServerProcess.start(sandbox, {
        databaseUrl: database?.url,
        env: { WEBHOOK_NETWORKS: '127.0.0.1' },
        nodeArgs: ['--import', pathToFileURL(join(__dirname, 'fake-dns.mjs')).href],
      });
      await provide(server);
      for (const line of server.loggedErrors()) console.error(line);
      await sandbox.clear();
      await database?.drop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  sandbox: async ({ browserName: _ }, provide) => {
    const sandbox = new Sandbox();
    await provide(sandbox);
    await sandbox.clear();
  },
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
