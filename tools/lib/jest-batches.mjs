// jest loads every module afresh for each test file, and for most of ours that takes longer than the tests.
// So `npm test` runs the files in a few batches, each of which loads its modules once.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import preset from '../../jest.preset.js';
import { root } from './processes.mjs';

const BATCHES_FOR_EACH_FOLDER = 2;

const projectsIn = (folder) => readdirSync(join(root, folder)).map((project) => join(folder, project));

function testFilesIn(projects) {
  return projects
    .map((project) => join(root, project, 'src'))
    .flatMap((source) => readdirSync(source, { recursive: true }).map((file) => join(source, file)))
    .filter((file) => file.endsWith('.test.ts'))
    .sort();
}

/** Every file is in exactly one batch. One that replaces a module has a batch to itself. */
export function batchesOf(files, replacesModule) {
  const sharing = files.filter((file) => !replacesModule(file));
  const shared = Array.from({ length: BATCHES_FOR_EACH_FOLDER }, (_, batch) =>
    sharing.filter((_, index) => index % BATCHES_FOR_EACH_FOLDER === batch),
  );
  return [...shared, ...files.filter(replacesModule).map((file) => [file])].filter(
    ({ length }) => length > 0,
  );
}

function sourceOf(batch) {
  const suite = (file) => `describe(${JSON.stringify(relative(root, file))}, () => {
    require(${JSON.stringify(file)});
    afterAll(() => void jest.restoreAllMocks());
  });`;
  return batch.map(suite).join('\n');
}

/** Writes the batches to a folder that is gone at exit, and gives the path of a jest configuration for them. */
export function batchedConfig() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-jest-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const replacesModule = (file) => readFileSync(file, 'utf8').includes('jest.mock(');
  [[...projectsIn('apps'), ...projectsIn('libs/server'), 'tools'], projectsIn('libs/domain')]
    .flatMap((projects) => batchesOf(testFilesIn(projects), replacesModule))
    .forEach((batch, index) => writeFileSync(join(folder, `batch-${index + 1}.test.ts`), sourceOf(batch)));
  const config = join(folder, 'jest.config.json');
  writeFileSync(config, JSON.stringify({ ...preset, rootDir: root, roots: [folder], testTimeout: 120_000 }));
  return config;
}
