import { ensureInstalled } from './lib/install.mjs';
import { run, tool } from './lib/processes.mjs';

await ensureInstalled();
process.exitCode = await run([...tool('nx'), 'serve', 'dashboard']);
