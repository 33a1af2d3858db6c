// Runs every check through Nx, or the targets that are named: `npm test -- lint typecheck`.
import { join } from 'node:path';
import { ensureInstalled } from './lib/install.mjs';
import { exitCodeOf, launch, root, tool } from './lib/processes.mjs';
import { countsIn } from './lib/test-counts.mjs';

await ensureInstalled();

const brief = JSON.stringify(join(root, 'tools', 'lib', 'brief-process.cjs'));
process.env.NODE_OPTIONS = `--max-semi-space-size=64 --require ${brief} ${process.env.NODE_OPTIONS ?? ''}`;

let output = '';
let hasFailed = false;

async function runTargets(targets, parallel, ...more) {
  const options = [`--targets=${targets}`, `--parallel=${parallel}`, '--output-style=static', ...more];
  const child = launch([...tool('nx'), 'run-many', ...options], { stdio: ['ignore', 'pipe', 'inherit'] });
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    process.stdout.write(text);
  });
  if ((await exitCodeOf(child)) !== 0) hasFailed = true;
}

const named = process.argv.slice(2);
if (named.length > 0) await runTargets(named, 2);
else {
  // Two lanes of about equal length. More would only make each test wait, and poll, for longer.
  await Promise.all([
    // Packing builds dist anew, so it may not overlap the browser tests.
    runTargets(['packaging'], 1).then(() => runTargets(['e2e'], 2, '--exclude=api-e2e')),
    runTargets(['e2e'], 1, '--projects=api-e2e')
      // One process for many projects spares each its start, and the checking of what it imports.
      .then(() => runTargets(['drill', 'test', 'lint-all', 'typecheck-server', 'check'], 2))
      .then(() => runTargets(['typecheck'], 2, '--exclude=server-*,api,cli,test-kit,tools')),
  ]);
}

const { passed, failed, skipped } = countsIn(output);
const skipsFail = !['', '0', 'false'].includes(process.env.CI ?? '') && skipped > 0;
if (skipsFail) console.log('CI is set, so a skip is a failure.');
if (!hasFailed && passed === 0 && named.length === 0) console.log('No test ran.');
hasFailed ||= skipsFail || (passed === 0 && named.length === 0);
if (passed + failed + skipped > 0 || hasFailed) {
  console.log(`${passed} passed, ${Math.max(failed, Number(hasFailed))} failed, ${skipped} skipped`);
}
process.exitCode = Number(hasFailed);
