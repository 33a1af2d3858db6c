import type { Ruleset, Setup } from '@sandtable/battle';
import { inWords } from '../ui';
import type { BattleInfo } from './details';

/** What the server would say of a battle that it does not have. */
export function infoOfSetup(ruleset: Ruleset, setup: Setup, seats: BattleInfo['seats']): BattleInfo {
  const { scenario, table, dice, clock } = setup;
  const options = Object.entries(scenario.options ?? {}).map(([name, value]) => ({
    name,
    label: ruleset.schemas.options.shape[name]?.meta()?.title ?? inWords(name),
    kind: typeof value === 'boolean' ? ('boolean' as const) : ('choice' as const),
    value: String(value),
  }));
  const mySeats = seats.filter(({ mine }) => mine).map(({ seat }) => seat);
  return { table, dice, clock, seats, mySeats, scenario: { ...scenario, options } };
}
