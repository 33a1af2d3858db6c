import {
  checksOf,
  findingsOf,
  problemInWords,
  readBattleFileSteps,
  verifyInHalves,
  verifySteps,
  type Verification,
} from '@sandtable/battle';
import { decodeText } from '@sandtable/battle/decode-text';
import { reviewOf, type Review } from '@sandtable/review';
import { RULESETS } from '../../games/rulesets';
import type { Reply } from '../in-worker';
import { unreviewable, type Progress, type Refused, type Task, type Verdict } from './outcomes';

const reply = (message: Reply<Review | Refused | null, Progress | Verdict>): void => postMessage(message);

/** Runs work that is this stretch of the whole, and tells of each fiftieth. */
function stage<Value>(doing: string, from: number, to: number, work: Generator<number, Value>): Value {
  for (let told = -1; ;) {
    const step = work.next();
    if (step.done) return step.value;
    const share = from + step.value * (to - from);
    if (share >= told + 0.02) reply({ progress: { doing, share: (told = share) } });
  }
}

/** Gives its verdict as soon as it has one, and goes on to the review. A sound first half gives null. */
function check({ bytes, part }: Task): Review | Refused | null {
  const text = decodeText(new Uint8Array(bytes));
  const read = stage('Reading the entries', 0, 0.1, readBattleFileSteps(text));
  if (!read.ok)
    return { ok: false, kind: read.kind, message: read.problems.slice(0, 3).map(problemInWords).join('. ') };
  const { entries } = read.value;
  const checks: Generator<number, Verification | null> =
    part === 'whole' ? verifySteps(RULESETS, entries) : verifyInHalves(RULESETS, entries)[part];
  const verified = stage('Checking the chain, the dice and every decision', 0.1, 0.9, checks);
  if (!verified?.ok) return verified;

  const { ruleset, battle, result } = verified;
  const checked = checksOf(verified);
  const [findings, isJudged] = [findingsOf(checked), checked.decisionsChecked && !checked.isFork];
  reply({
    progress: { ok: true, battle, result, findings, isJudged, text, json: JSON.stringify(read.value) },
  });
  try {
    return reviewOf(ruleset, entries);
  } catch (error) {
    return unreviewable(error);
  }
}

addEventListener('message', ({ data }: MessageEvent<Task>) => reply({ output: check(data) }));
