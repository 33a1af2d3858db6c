import {
  checksOf,
  counted,
  findingsOf,
  resultInWords,
  type Findings,
  type Verified,
} from '@sandtable/battle';
import type { Command } from 'commander';
import { checkedFile, unverified } from '../io/battle-file';
import { columns, printJson, printLines } from '../io/terminal';
import type { Context } from '../io/context';

const dice = (count: number): string => counted(count, 'die', 'dice');

const HEADLINES: Record<Findings['level'], string> = {
  verified: 'verifies.',
  partlyVerified: 'verifies in part.',
  unverified: 'verifies in part. Its orders and its result were NOT checked.',
};

function decisionsInWords({ decisionsChecked, ruleset, battle }: Verified): string {
  if (decisionsChecked)
    return `every order is legal, with the outcome recorded (rules version ${ruleset.version})`;
  return `NOT checked: played under rules version ${battle.setup.rulesVersion}, and this Sandtable has version ${ruleset.version}`;
}

function inWords(verified: Verified): string[] {
  const { ruleset, battle, result, serverDice, declaredDice, countedHandfuls, restores } = verified;
  const { scenario, table } = battle.setup;
  const { branching } = battle;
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
    ...(branching
      ? [
          `This is a what-if from entry ${branching.parentSeq} of another battle, whose hash it gives as ${branching.parentHash}.`,
          'Nothing can vouch for its starting state.',
        ]
      : []),
    ...(declaredDice > 0
      ? [`The players declared ${dice(declaredDice)}. Nothing can vouch for declared dice.`]
      : []),
    ...(countedHandfuls > 0
      ? [
          `The players gave only counts for ${counted(countedHandfuls, 'handful')}. Nothing can vouch for those.`,
        ]
      : []),
    ...(table === 'real' ? ['The players declared the measurements. Nothing can vouch for those.'] : []),
    ...(restores > 0
      ? [`Its server was restored from a backup ${counted(restores, 'time')}, with fresh dice.`]
      : []),
    'This proves that the file is consistent, not where it came from.',
    "To tie it to a game, compare the final hash with the one on that battle's page.",
  ];
}

function asJson(verified: Verified): object {
  const { ruleset, battle, ...checked } = verified;
  const { level } = findingsOf(checksOf(verified));
  const { seq: entries, hash, setup, branching } = battle;
  const forkedFrom = branching && { seq: branching.parentSeq, hash: branching.parentHash };
  return { ...checked, level, ruleset: ruleset.id, scenario: setup.scenario.id, entries, hash, forkedFrom };
}

async function verifyFile(file: string, json: boolean, context: Context): Promise<void> {
  const { terminal } = context;
  const { verification } = await checkedFile(file, context);
  if (json) printJson(terminal, verification.ok ? asJson(verification) : verification);
  if (!verification.ok) throw unverified(file, verification);
  if (!json)
    printLines(terminal, [
      `${file} ${HEADLINES[findingsOf(checksOf(verification)).level]}`,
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
