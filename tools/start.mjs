import { buildOrStop, builtCommand } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { run } from './lib/processes.mjs';

await ensureInstalled();
await buildOrStop();
// npm runs scripts in the checkout, but a relative --data-dir is meant from where the user stands.
const cwd = process.env.INIT_CWD ?? process.cwd();
process.exitCode = await run([...builtCommand, 'serve', ...process.argv.slice(2)], { cwd });
