import { keyedStream } from '@sandtable/battle';
import { Replay } from '@sandtable/review';
import { startChild } from '../child';
import { interleaved, millisecondsOf, type Comparison } from '../comparison';
import { marathon } from '../samples/long-battles';
import type { Boardgame } from '../processes/boardgame';

const ENTRIES = 2000;
const SEEKS = 50;

export async function seeking(): Promise<Comparison[]> {
  const { ruleset, entries } = marathon(({ length }) => length >= ENTRIES);
  const replay = Replay.of(ruleset, entries);
  const random = keyedStream('benchmark', 'seeks');
  const targets = Array.from({ length: SEEKS }, () => 1 + random.below(ENTRIES));
  const { position } = replay.battleAt(ENTRIES / 2);
  const peer = startChild<Boardgame>('boardgame');

  const { ours, baseline } = await interleaved(7, {
    ours: async () => (await millisecondsOf(() => targets.map((seq) => replay.battleAt(seq)))) / SEEKS,
    baseline: async () => (await peer.call('seekMilliseconds', { position, targets })) / SEEKS,
  });
  await peer.stop();
  const name = 'Seeking among 2,000 entries, against boardgame.io';
  return [{ name, unit: 'ms', ours, baseline, ratio: baseline / ours, target: ['at least', 50] }];
}
