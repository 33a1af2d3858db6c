import {
  BATTLE_FILE_TOO_LARGE,
  counted,
  LARGEST_BATTLE_FILE,
  readBattleFile,
  resultInWords,
  verifySteps,
  type Verified,
} from '@sandtable/battle';
import type { Command } from 'commander';
import { Failure, failureIn } from '../io/failure';
import { readText } from '../io/files';
import { withProgress } from '../io/progress';
import { columns, percent, printJson, printLines } from '../io/terminal';
import { rulesetsOf, type Context } from '../registered';

const dice = (count: number): string => counted(count, 'die', 'dice');

function decisionsInWords({ decisionsChecked, ruleset, battle }: Verified): string {
  if (decisionsChecked)
    return `every order is legal, with the outcome recorded (rules version ${ruleset.version})`;
  return `NOT checked: played under rules version ${battle.setup.rulesVersion}, and this Sandtable has version ${ruleset.version}`;
}

function inWords(verified: Verified): string[] {
  const { ruleset, battle, result, serverDice, declaredDice } = verified;
  const { scenario, table } = battle.setup;
  const rows = [
    ['Battle', `${scenario.name} (${ruleset.name})`],
    ['Result', resultInWords(result, { side: (side) => scenario.sides[side].name })],
    ['Chain', `all ${battle.seq} entries match their hashes`],
    ['Dice', `${dice(serverDice)} rolled by the server, checked against its secret`],
    ['Decisions', decisionsInWords(verified)],
    ['Final hash', battle.hash],
  ];
  return [
    ...columns(rows),
    '',
    ...(declaredDice > 0
      ? [`The players declared ${dice(declaredDice)}. Nothing can vouch for declared dice.`]
      : []),
    ...(table === 'real' ? ['The players declared the measurements. Nothing can vouch for those.'] : []),
    'This proves that the file is consistent, not where it came from.',
    "To tie it to a game, compare the final hash with the one on that battle's page.",
  ];
}

function asJson({ ruleset, battle, ...checked }: Verified): object {
  const { seq: entries, hash, setup } = battle;
  return { ...checked, ruleset: ruleset.id, scenario: setup.scenario.id, entries, hash };
}

async function verifyFile(file: string, json: boolean, context: Context): Promise<void> {
  const { terminal } = context;
  const read = readBattleFile(
    await readText(file, { bytes: LARGEST_BATTLE_FILE, exceeded: BATTLE_FILE_TOO_LARGE }),
  );
  if (!read.ok) throw failureIn(file, read.problems);

  const verification = withProgress(terminal, (report) => {
    const steps = verifySteps(rulesetsOf(context), read.value.entries);
    let step = steps.next();
    for (; !step.done; step = steps.next()) report(`Checked ${percent(step.value)}`);
    return step.value;
  });

  if (json) printJson(terminal, verification.ok ? asJson(verification) : verification);
  if (!verification.ok) throw new Failure(`${file} does not verify. ${verification.message}`);
  if (!json)
    printLines(terminal, [
      `${file} verifies${verification.decisionsChecked ? '' : ' in part'}.`,
      '',
      ...inWords(verification),
    ]);
}

export function addVerify(program: Command, context: Context): void {
  program
    .command('verify')
    .description("check a battle file's hash chain, dice and decisions")
    .argument('<file>', 'a battle file')
    .option('--json', 'print JSON')
    .action((file: string, { json }: { json?: true }) => verifyFile(file, json ?? false, context));
}
