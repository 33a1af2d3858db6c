// npm runs this before it packs, links or installs from git, when dist must be built.
// It also runs it after every install in the checkout itself, when a build would only be in the way.
import { resolve } from 'node:path';
import { buildOrStop } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { root } from './lib/processes.mjs';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
} = process.env;
const isPackaging = ['pack', 'publish', 'link'].includes(command) || global === 'true';

if (isPackaging || resolve(project) !== root) {
  await ensureInstalled();
  await buildOrStop();
}
