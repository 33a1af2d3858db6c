import { calibrated, type EngineRuleset } from '@sandtable/engine';
import { coach, judgeAnswer } from '@sandtable/review';
import { RULESETS } from '../../games/rulesets';
import type { Reply } from '../in-worker';
import type { Task } from './worker-tasks';

const reply = (message: Reply<unknown, number>): void => postMessage(message);

function perform(task: Task): unknown {
  const ruleset = RULESETS.find(({ id }) => id === task.ruleset) as EngineRuleset;
  if (task.name === 'judge') {
    const { calibration, situation, mistake, order } = task;
    return judgeAnswer(
      calibrated(ruleset, calibration),
      situation,
      mistake,
      ruleset.schemas.order.parse(order),
    );
  }
  let told = 0;
  return coach(ruleset, task.entries, (progress) => {
    if (progress >= told + 0.01) reply({ progress: (told = progress) });
  });
}

addEventListener('message', ({ data }: MessageEvent<Task>) => reply({ output: perform(data) }));
