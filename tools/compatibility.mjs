// Fails if the API's schemas break a client of the last release. With --release, they then become the released ones.
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from './lib/install.mjs';
import { root, stopWith } from './lib/processes.mjs';

const USAGE = 'Usage: npm run compatibility -- [--release [--force]] [FOLDER]';

function readArguments() {
  try {
    return parseArgs({
      options: { release: { type: 'boolean' }, force: { type: 'boolean' } },
      allowPositionals: true,
    });
  } catch (error) {
    return stopWith(`${error.message}\n${USAGE}`);
  }
}

const { values: flags, positionals } = readArguments();
if (flags.force && !flags.release) stopWith(USAGE);

await ensureInstalled();
const { graphqlBreaks } = await import('./lib/graphql-breaks.mjs');
const { restBreaks } = await import('./lib/rest-breaks.mjs');

const current = positionals[0] ?? join(root, 'schemas');
const released = join(current, 'released');
const CHECKS = {
  'schema.graphql': graphqlBreaks,
  'openapi.json': (before, after) => restBreaks(JSON.parse(before), JSON.parse(after)),
};

const breaks = Object.entries(CHECKS).flatMap(([file, breaksOf]) => {
  if (!existsSync(join(released, file))) return [`${file}: there is no released copy to compare it with.`];
  const texts = [released, current].map((folder) => readFileSync(join(folder, file), 'utf8'));
  return breaksOf(...texts).map((each) => `${file}: ${each}`);
});
for (const each of breaks) console.log(each);

if (breaks.length > 0 && !flags.force) {
  stopWith('These changes would break clients. Add beside the old, or pass --release --force to break them.');
}
if (flags.release) {
  mkdirSync(released, { recursive: true });
  for (const file of Object.keys(CHECKS)) copyFileSync(join(current, file), join(released, file));
}
console.log(
  flags.release ? `Copied the schemas to ${released}` : 'Nothing breaks a client of the last release.',
);
