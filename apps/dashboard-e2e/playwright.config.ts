import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { findChromium } from '../../tools/lib/programs.mjs';

const dist = process.env['SANDTABLE_DIST'];

export default defineConfig({
  testDir: 'src',
  outputDir: dist ? join(dist, 'test-results') : 'test-results',
  globalSetup: join(__dirname, '../../tools/lib/test-database.mjs'),
  // Each worker starts a server and a browser of its own.
  workers: 2,
  // The server's dice cannot be fixed.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // A quarter of the pixels to paint, with the same layout.
    deviceScaleFactor: 0.5,
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        // A page lives for seconds, so optimising its scripts costs more than it saves.
        '--js-flags=--max-optimized-bytecode-size=0 --no-maglev',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // A name that is not a secure context, as a club's own network is not.
        '--host-resolver-rules=MAP club.test 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
