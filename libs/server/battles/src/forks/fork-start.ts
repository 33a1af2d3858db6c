import { finished, forkSteps, type Fork, type Refusal, type Ruleset, type Setup } from '@sandtable/battle';
import { entriesIn, rulesetIn, type LogText } from '../../../platform/src/workers/parcels';

export function startFork(
  { log, ...changes }: { log: LogText } & Partial<Pick<Setup, 'dice' | 'clock'>>,
  rulesets: readonly Ruleset[],
): Fork | Refusal {
  return finished(forkSteps(rulesetIn(rulesets, log.ruleset), entriesIn(log), changes));
}
