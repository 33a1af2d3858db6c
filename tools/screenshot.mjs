// Retakes the README's picture and the manuals' diagrams.
import { join } from 'node:path';
import { buildOrStop } from './lib/build.mjs';
import { root, run, stopWith } from './lib/processes.mjs';
import { findChromium } from './lib/programs.mjs';

process.env.CHROMIUM =
  findChromium() ?? stopWith('No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.');
if (!process.env.SANDTABLE_DIST) await buildOrStop();

const playwright = join(root, 'node_modules', '@playwright', 'test', 'cli.js');
const config = join(root, 'apps', 'dashboard-e2e', 'src', 'measure', 'playwright.config.ts');
process.exitCode = await run([process.execPath, playwright, 'test', '-c', config]);
