import { diceIn, counted, listed, type Names, type Narration, type Roll } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { ruleIn, type Section } from '../rules/refusals';
import type { Event, ForEach } from '../schemas/events';

export type Narrators<Events extends Event> = ForEach<Events, Names, Narration>;

export function notable(
  section: Section,
  sentence: string,
  units: string[] = [],
  rolls: (Roll | null)[] = [],
): Narration {
  return {
    sentence,
    rule: ruleIn(section),
    units,
    rolls: rolls.filter((roll): roll is Roll => roll !== null && diceIn(roll) > 0),
    routine: false,
  };
}

export function routine(...parts: Parameters<typeof notable>): Narration {
  return { ...notable(...parts), routine: true };
}

export function namesOf(names: Names, ids: string[]): string {
  return listed(ids.map((id) => names.of(id)));
}

export function dice(count: number): string {
  return counted(count, 'die', 'dice');
}

/** To a tenth, which is as much as a story needs. */
export function roughly(hundredths: number): string {
  return formatInches(Math.round(hundredths / 10) * 10);
}
