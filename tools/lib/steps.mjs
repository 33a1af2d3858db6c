// The steps of `npm test`. Each gives a tally and what it printed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.mjs';
import { batchedConfig } from './jest-batches.mjs';
import { startPostgres } from './postgres.mjs';
import { capture, root, tool } from './processes.mjs';
import { findChromium, findPostgres } from './programs.mjs';
import { scratchFolder } from './scripts.mjs';
import { jestTally, playwrightTally, settled, tapTally } from './tally.mjs';

const reports = scratchFolder('reports');
let building;
let postgres;

function asOneTest(running) {
  return running.then(({ code, output }) => ({ output, ...settled({ passed: code === 0 ? 1 : 0 }, code) }));
}

async function counted(running, report, tallyOf) {
  const { code, output } = await running;
  return { output, ...settled(existsSync(report) ? tallyOf(readFileSync(report, 'utf8')) : undefined, code) };
}

const built = () => (building ??= asOneTest(build()));

function afterBuild(step) {
  return async () => ((await built()).failed ? { ...settled({}, 1), output: 'It needs the build.' } : step());
}

function nx(target) {
  return asOneTest(
    capture([...tool('nx'), 'run-many', `--targets=${target}`, '--parallel=1', '--output-style=static']),
  );
}

/** Three programs cover all the source. One for each project would check the libraries again for every app. */
async function types() {
  const runs = [];
  for (const project of ['tsconfig.node.json', 'apps/dashboard', 'apps/explorers']) {
    runs.push(await capture([...tool('typescript-native', 'tsc'), '--project', project]));
  }
  return asOneTest(Promise.resolve(runs.find(({ code }) => code !== 0) ?? runs[0]));
}

/** One server for all the steps, or nothing if none is installed. */
function postgresUrl() {
  const programs = findPostgres();
  return (postgres ??= process.env.TEST_DATABASE_URL || (programs && startPostgres(programs)));
}

async function jest() {
  const url = await postgresUrl();
  if (!url) console.log('No Postgres server is installed, so the tests that need one are skipped.');
  const report = join(reports, 'jest.json');
  const command = [
    ...tool('jest'),
    `--config=${batchedConfig()}`,
    '--ci',
    '--json',
    `--outputFile=${report}`,
    '--maxWorkers=2',
  ];
  const running = capture(command, { env: { TEST_DATABASE_URL: url } });
  return counted(running, report, (text) => jestTally(JSON.parse(text)));
}

async function browser() {
  const chromium = findChromium();
  if (!chromium) return settled({ skipped: ['all of them: install Chromium or Chrome, or set CHROMIUM'] }, 0);
  const report = join(reports, 'playwright.json');
  const config = ['--config=apps/dashboard/playwright.config.ts', '--reporter=list,json', '--forbid-only'];
  const env = {
    CHROMIUM: chromium,
    TEST_DATABASE_URL: await postgresUrl(),
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  };
  const running = capture([...tool('@playwright/test', 'playwright'), 'test', ...config], { env });
  return counted(running, report, (text) => playwrightTally(JSON.parse(text)));
}

function drill() {
  if (process.platform === 'win32' || !findPostgres()) {
    return Promise.resolve(settled({ skipped: ['all of them: they need Postgres, on Linux or macOS'] }, 0));
  }
  return asOneTest(capture([process.execPath, 'tools/drill.mjs', '--short']));
}

function nodeTests(name, files) {
  const report = join(reports, `${name}.tap`);
  const reporter = (kind, to) => [`--test-reporter=${kind}`, `--test-reporter-destination=${to}`];
  const reporters = [...reporter('spec', 'stdout'), ...reporter('tap', report)];
  return counted(capture([process.execPath, '--test', ...reporters, ...files]), report, tapTally);
}

function toolTests() {
  const files = readdirSync(join(root, 'tools', 'lib')).filter((name) => name.endsWith('.test.mjs'));
  return nodeTests(
    'tools',
    files.map((name) => `tools/lib/${name}`),
  );
}

/** Each needs the one before. Packing builds dist anew, so it may not overlap the browser tests. */
export const inTurn = {
  build: built,
  packaging: afterBuild(() => nodeTests('packaging', ['tools/packaging.test.mjs'])),
  browser: afterBuild(browser),
};

/** These need nothing of each other. The longest come first, so that both cores are busy to the end. */
export const independent = {
  jest,
  drill,
  'git-install': () => nodeTests('git-install', ['tools/git-install.test.mjs']),
  lint: () => nx('lint'),
  format: () => asOneTest(capture([...tool('prettier'), '--check', '.'])),
  types,
  generated: () => asOneTest(capture([process.execPath, 'tools/generate.mjs', '--check'])),
  tools: toolTests,
  compatibility: () => asOneTest(capture([process.execPath, 'tools/compatibility.mjs'])),
};

/** It installs and builds everything a second time, which would take CI past 15 minutes. */
export const onlyWhenNamed = ['git-install'];
