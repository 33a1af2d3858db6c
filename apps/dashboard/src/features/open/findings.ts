import { counted, type Verified } from '@sandtable/battle';

export interface Findings {
  checked: string[];
  unchecked: string[];
}

const present = (...lines: (string | false)[]): string[] => lines.filter((line) => line !== false);

/** What verifying a file has proved, and what it cannot. */
export function findingsOf({
  battle,
  ruleset,
  serverDice,
  declaredDice,
  decisionsChecked,
}: Verified): Findings {
  const { setup, seq, branching } = battle;
  return {
    checked: present(
      `The chain: each of the ${counted(seq, 'entry', 'entries')} matches its hash, and none is missing.`,
      serverDice > 0 &&
        `The dice: ${counted(serverDice, 'die', 'dice')} rolled by the server fell as the secret, sealed in the first entry, says.`,
      decisionsChecked &&
        `The decisions: every order was legal, and did what the rules of ${ruleset.name} say.`,
    ),
    unchecked: present(
      'Who played it. Anybody can make a consistent file, so compare its fingerprint with one from a source that you trust.',
      !decisionsChecked &&
        `The decisions. It was played under version ${setup.rulesVersion} of the rules, and this Sandtable has version ${ruleset.version}. The replay shows what was recorded.`,
      declaredDice > 0 && `${counted(declaredDice, 'die', 'dice')} that the players rolled and typed in.`,
      setup.table === 'real' && 'What the players measured on their real table.',
      branching !== null && 'Its starting position, which was taken from another battle.',
      'Names, notes and photos, which are kept outside the chain.',
    ),
  };
}
