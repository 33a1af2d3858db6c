import {
  BATTLE_FILE_TOO_LARGE,
  LARGEST_BATTLE_FILE,
  readBattleFile,
  verifySteps,
  type BattleFile,
  type Verification,
} from '@sandtable/battle';
import { rulesetsOf, type Context } from './context';
import { Failure } from './failure';
import { failureIn } from './problems';
import { readText } from './files';
import { withProgress } from './progress';
import { percent } from './terminal';

/** Reads a battle file and checks its log, showing progress. */
export async function checkedFile(
  path: string,
  context: Context,
): Promise<{ file: BattleFile; verification: Verification }> {
  const read = readBattleFile(
    await readText(path, { bytes: LARGEST_BATTLE_FILE, exceeded: BATTLE_FILE_TOO_LARGE }),
  );
  if (!read.ok) throw failureIn(path, read.problems);

  const verification = withProgress(context.terminal, (report) => {
    const steps = verifySteps(rulesetsOf(context), read.value.entries);
    let step = steps.next();
    for (; !step.done; step = steps.next()) report(`Checked ${percent(step.value)}`);
    return step.value;
  });
  return { file: read.value, verification };
}

export function unverified(path: string, { message }: { message: string }): Failure {
  return new Failure(`${path} does not verify. ${message}`);
}
