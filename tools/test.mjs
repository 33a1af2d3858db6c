// Runs every check, or those that are named: `npm test -- lint jest`.
import { ensureInstalled } from './lib/install.mjs';
import { exitOnSignals, stopWith } from './lib/processes.mjs';
import { settled, total } from './lib/tally.mjs';

await ensureInstalled();
const { independent, inTurn, onlyWhenNamed } = await import('./lib/steps.mjs');

const known = Object.keys({ ...inTurn, ...independent });
const wanted =
  process.argv.length > 2 ? process.argv.slice(2) : known.filter((name) => !onlyWhenNamed.includes(name));
const stranger = wanted.find((name) => !known.includes(name));
if (stranger) stopWith(`There is no step "${stranger}". The steps are ${known.join(', ')}.`);

exitOnSignals();

const skipsFail = !['', '0', 'false'].includes(process.env.CI ?? '');

const queueOf = (steps) => Object.entries(steps).filter(([name]) => wanted.includes(name));

async function runQueue(queue) {
  const tallies = [];
  while (queue.length > 0) {
    const [name, step] = queue.shift();
    console.log(`Running ${name}...`);
    const started = Date.now();
    const tally = await step().catch((error) => ({ ...settled({}, 1), output: error.stack }));
    if (tally.failed > 0) console.log(tally.output);
    for (const test of tally.skipped) console.log(`Skipped in ${name}: ${test}`);
    for (const test of tally.retried ?? []) console.log(`Passed only at the second try in ${name}: ${test}`);
    const { line, failed } = total([tally], skipsFail);
    console.log(
      `${failed ? 'FAILED' : 'Done'} ${name} in ${Math.round((Date.now() - started) / 1000)} s (${line})`,
    );
    tallies.push({ ...tally, name });
  }
  return tallies;
}

const shared = queueOf(independent);
const runBoth = async () => [...(await runQueue(queueOf(inTurn))), ...(await runQueue(shared))];
const tallies = (await Promise.all([runQueue(shared), runBoth()])).flat();
const { line, failed } = total(tallies, skipsFail);
const failures = tallies.filter((tally) => total([tally], skipsFail).failed > 0).map(({ name }) => name);
if (skipsFail && tallies.some(({ skipped }) => skipped.length > 0))
  console.log('CI is set, so a skip is a failure.');
if (failed > 0) console.log(`Failed steps: ${failures.join(', ')}`);
console.log(line);
process.exitCode = failed > 0 ? 1 : 0;
