import * as z from 'zod';
import type { Setup } from '../contract/scenario';
import type { Verified } from './verify';

export const findingsSchema = z
  .object({
    level: z
      .enum(['verified', 'partlyVerified', 'unverified'])
      .meta({ id: 'VerificationLevel', description: "How much of a file's result could be checked." }),
    label: z.string().describe('The same in a few words, to show beside the battle.'),
    checked: z.array(z.string()).describe('What was checked, a sentence for each.'),
    unchecked: z.array(z.string()).describe('What was not.'),
  })
  .meta({ id: 'Verification', description: 'What checking a battle file proved, and what it did not.' });

export type Findings = z.infer<typeof findingsSchema>;

/** What the findings on a consistent file depend on. */
export interface Checks extends Pick<Setup, 'table' | 'dice'> {
  /** Whether its orders were judged again, which takes the version of the rules that they were given under. */
  decisionsChecked: boolean;
  isFork: boolean;
}

const LABELS: Record<Findings['level'], string> = {
  verified: 'verified',
  partlyVerified: 'verified in part',
  unverified: 'result not checked',
};

const present = (...lines: (string | false)[]): string[] => lines.filter((line) => line !== false);

export function checksOf({ battle: { setup, branching }, decisionsChecked }: Verified): Checks {
  return { table: setup.table, dice: setup.dice, decisionsChecked, isFork: branching !== null };
}

/** The one place that decides what may be called verified. */
export function findingsOf({ table, dice, decisionsChecked, isFork }: Checks): Findings {
  const onTrust = present(
    dice === 'typed' && 'The dice that the players rolled and typed in.',
    table === 'real' && 'What the players measured on their real table.',
    isFork && 'Its starting position, which was taken from another battle.',
  );
  const level = !decisionsChecked ? 'unverified' : onTrust.length > 0 ? 'partlyVerified' : 'verified';
  return {
    level,
    label: LABELS[level],
    checked: present(
      'The chain: each entry matches its hash, and none is missing.',
      "The server's dice: each fell as a secret, sealed beforehand, says.",
      decisionsChecked &&
        "The orders and the result: each order was legal, and did what the rules and the file's own tables say.",
    ),
    unchecked: present(
      !decisionsChecked &&
        'The orders and the result. The file names another version of the rules than this Sandtable had, so what it records could have been made up.',
      ...onTrust,
      'Who played it. Anybody can make a consistent file, so compare its fingerprint with one from a source that you trust.',
      'Names, notes and photos, which are kept outside the chain.',
    ),
  };
}

/** What a report or a link preview says of a battle that came from a file. */
export function sourceInWords({ label }: Findings): string {
  return `From a file: ${label}. The players’ names are the file’s own claim.`;
}
