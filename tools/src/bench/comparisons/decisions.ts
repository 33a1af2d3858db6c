import { sumOf } from '@sandtable/battle';
import { startChild } from '../child';
import type { Comparison } from '../comparison';
import type { Decisions, Effort } from '../processes/decisions';
import { bundleRelease } from '../release';
import { RULESETS } from '../samples/recordings';

const WORK = [
  ['tactical', 'tactical bots'],
  ['rules', 'the rules alone'],
  ['random', 'random bots'],
] as const;
const WARMING_ROUNDS = 6;
const ROUNDS = 10;

/** Battles differ in length, so this is a rate over all of them and not a median. */
function rateOf(efforts: Effort[]): number {
  const counted = efforts.slice(WARMING_ROUNDS);
  return sumOf(counted, ({ decisions }) => decisions) / sumOf(counted, ({ seconds }) => seconds);
}

export async function decisions(): Promise<Comparison[]> {
  await bundleRelease('processes/decisions.ts', 'released-decisions.mjs', {
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
  });
  const comparisons: Comparison[] = [];
  for (const { id, name: game } of RULESETS) {
    const today = startChild<Decisions>('decisions');
    const released = startChild<Decisions>('released-decisions');
    const measures = WORK.map(([work, words]) => ({
      work,
      words,
      now: [] as Effort[],
      before: [] as Effort[],
    }));
    for (let round = 0; round < WARMING_ROUNDS + ROUNDS; round++) {
      for (const { work, now, before } of measures) {
        // Both at once, so that whatever else the machine is doing slows them alike.
        const [ours, baseline] = await Promise.all([today.call(work, id), released.call(work, id)]);
        now.push(ours);
        before.push(baseline);
      }
    }
    await Promise.all([today.stop(), released.stop()]);
    for (const { words, now, before } of measures) {
      const [ours, baseline] = [rateOf(now), rateOf(before)];
      const name = `Decisions in ${game} against 0.1.0: ${words}`;
      comparisons.push({
        name,
        unit: 'a second',
        ours,
        baseline,
        ratio: ours / baseline,
        target: ['at least', 3],
      });
    }
  }
  return comparisons;
}
