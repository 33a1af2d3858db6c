import type { Ruleset } from '@sandtable/battle';
import { fightingLines, fightingOf, type BattleLabels, type FightingTable } from '@sandtable/review';
import { defineJob, rulesetIn } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

interface Wanted {
  table: FightingTable;
  log: LogText;
  battle: BattleLabels;
}

/** It keeps nothing, or one export would push every open review out of the caches. */
export const fightingLinesJob = defineJob(
  'fightingLines',
  'reports',
  'Listing the fighting',
  ({ table, log, battle }: Wanted, rulesets: readonly Ruleset[]) =>
    fightingLines(table, fightingOf(rulesetIn(rulesets, log.ruleset), entriesIn(log)), battle),
);
