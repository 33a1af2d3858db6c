import type { Narration, Roll } from '@sandtable/battle';
import { ruleIn, type Section } from '../rules/refusals';
import type { Event } from '../schemas/events';
import type { ActionKind, Fate, Injury } from '../schemas/terms';

/** A sentence and its section; `narrate` adds the units and the dice. */
export interface Sentence {
  sentence: string;
  section: Section;
  routine: boolean;
}

export function notable(section: Section, sentence: string): Sentence {
  return { sentence, section, routine: false };
}

export function routine(section: Section, sentence: string): Sentence {
  return { sentence, section, routine: true };
}

/** The verb's form for one subject or for several. */
export function agreeing(subjects: readonly unknown[], one: string, several: string): string {
  return subjects.length === 1 ? one : several;
}

export const INJURIES: Record<Injury, string> = {
  none: 'no effect',
  graze: 'a graze',
  lightWound: 'a light wound',
  criticalWound: 'a critical wound',
};

export const ACTIONS: Record<ActionKind, [one: string, several: string]> = {
  move: ['moves', 'move'],
  doubleTime: ['double-times', 'double-time'],
  moveAndFire: ['moves and fires', 'move and fire'],
  disciplinedFire: ['takes aim', 'take aim'],
  raggedFire: ['fires raggedly', 'fire raggedly'],
  throw: ['throws a grenade', 'throw grenades'],
  melee: ['closes for melee', 'close for melee'],
};

export const FATES: Record<Fate, [Section, string]> = {
  incapacitated: ['injuries', 'is incapacitated'],
  straggled: ['stragglers', 'is outside Command Distance, and is lost as a straggler'],
  surrendered: ['panic', 'surrenders'],
  fled: ['panic', 'leaves the field'],
  executed: ['forced-rally', 'is shot by his leader'],
  shotByOwnSide: ['forced-rally', 'is shot by his own men'],
  removed: ['corrections', 'is taken out of play'],
};

function rollsIn(event: Event): Roll[] {
  if ('rolls' in event) return event.rolls;
  if ('roll' in event) return [event.roll];
  return 'scatter' in event && event.scatter ? [event.scatter] : [];
}

export function narrationOf(event: Event, { sentence, section, routine }: Sentence): Narration {
  const units = [
    ...('unit' in event ? [event.unit] : []),
    ...('against' in event ? [event.against] : []),
    ...('detached' in event ? [event.detached] : []),
  ];
  return { sentence, rule: ruleIn(section), rolls: rollsIn(event), units, routine };
}
