// npm runs this before it packs, links or installs from git, when dist must be built.
// It also runs it after every install in the checkout itself, when a build would only be in the way.
import { resolve } from 'node:path';
import { buildOrStop } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { root, stopWith } from './lib/processes.mjs';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
} = process.env;
const isPackaging = ['pack', 'publish', 'link'].includes(command) || global === 'true';

// To prepare a git URL, npm starts a second install. If that is global too, the two wreck each other's files.
if (global === 'true' && process.env._PACOTE_NO_PREPARE_) {
  stopWith(
    'npm cannot install a git URL globally. Run `npm pack git+URL`, then install the tarball that it writes.',
  );
}

if (isPackaging || resolve(project) !== root) {
  await ensureInstalled();
  await buildOrStop();
}
