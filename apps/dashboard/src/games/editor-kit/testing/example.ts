import { armourBattles } from '@sandtable/armour-battles';
import { readDocument, type Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RULESETS = [armourBattles, phoenixCommand] as unknown as [Ruleset, Ruleset];

const manual = readFileSync(join(__dirname, '../../../../../../docs/play/scenarios.md'), 'utf8');

/** The scenario that docs/play/scenarios.md prints. */
export const EXAMPLE = manual.match(/```yaml\n([^`]+)```/)![1]!;

export function parsed(text: string): any {
  const document = readDocument(text);
  if (!document.ok) throw new Error(`${document.problems[0]!.message} in:\n${text}`);
  return document.value.value;
}
