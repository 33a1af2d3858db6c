import { finished, forkSteps, type Fork, type Refusal, type Ruleset, type Setup } from '@sandtable/battle';
import { defineJob, rulesetIn } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

function startFork(
  { log, ...changes }: { log: LogText } & Partial<Pick<Setup, 'dice' | 'clock'>>,
  rulesets: readonly Ruleset[],
): Fork | Refusal {
  return finished(forkSteps(rulesetIn(rulesets, log.ruleset), entriesIn(log), changes));
}

export const startForkJob = defineJob('startFork', 'reports', 'Forking the battle', startFork);
