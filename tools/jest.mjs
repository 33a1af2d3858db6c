// `node tools/jest.mjs PROJECT [PART_OF_A_PATH...] [--JEST_OPTION=VALUE...]` runs a project's tests.
// jest loads every module afresh for each test file, and for most of ours that takes longer than the tests.
// So this runs the files as one, which loads its modules once. A file that replaces a module runs alone.
// With `--maxWorkers=N` the files are dealt into that many such batches.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { root, run, stopWith, tool } from './lib/processes.mjs';

const [project, ...args] = process.argv.slice(2);
const options = args.filter((each) => each.startsWith('-'));
const parts = args.filter((each) => !each.startsWith('-'));

const rootDir = join(root, project);
const files = readdirSync(join(rootDir, 'src'), { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => join(rootDir, 'src', file))
  .filter((file) => parts.length === 0 || parts.some((part) => file.includes(join(part))))
  .sort();
if (files.length === 0) stopWith(`${project} has no such test files.`);

const loners = files.filter((file) => readFileSync(file, 'utf8').includes('jest.mock('));
const workers = Number(options.find((each) => each.startsWith('--maxWorkers='))?.split('=')[1] ?? 1);
const others = files.filter((file) => !loners.includes(file));
const batches = [
  ...Array.from({ length: workers }, (_, worker) => others.filter((_, index) => index % workers === worker)),
  ...loners.map((file) => [file]),
];
const suiteOf = (file) => `describe(${JSON.stringify(relative(root, file))}, () => {
  require(${JSON.stringify(file)});
  afterAll(() => void jest.restoreAllMocks());
});`;

// A batch has one time limit, which would otherwise be whichever its last file sets.
function longestLimitOf(batch) {
  const limits = batch.flatMap(
    (file) => /^jest\.setTimeout\(([\d_]+)\)/m.exec(readFileSync(file, 'utf8'))?.[1] ?? [],
  );
  return limits.length > 0 ? `jest.setTimeout(Math.max(${limits}));` : '';
}

const folder = mkdtempSync(join(tmpdir(), 'sandtable-jest-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
batches.forEach((batch, index) => {
  if (batch.length > 0)
    writeFileSync(
      join(folder, `batch-${index + 1}.test.ts`),
      [...batch.map(suiteOf), longestLimitOf(batch)].join('\n'),
    );
});
const config = join(folder, 'jest.config.json');
const usual = createRequire(import.meta.url)(join(rootDir, 'jest.config.js'));
// With one root for all, the projects share what swc has compiled.
writeFileSync(
  config,
  JSON.stringify({ ...usual, id: 'sandtable', rootDir: root, roots: [folder], verbose: false }),
);
process.exitCode = await run([
  ...tool('jest'),
  `--config=${config}`,
  ...(workers > 1 ? [] : ['--runInBand']),
  ...options,
]);
