import { runScript } from './lib/scripts.mjs';

await runScript('correspondence');
