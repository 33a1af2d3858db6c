import type { Moment, Names, Narration } from '@sandtable/battle';
import { dispatch } from '../schemas/dispatch';
import type { Event } from '../schemas/events';
import type { State } from '../schemas/state';
import { narrateArtillery, narrateFire } from './fire';
import { narrateGroups } from './groups';
import { narrateBookkeeping, narrateTurn } from './turn';

const NARRATORS = {
  ...narrateTurn,
  ...narrateGroups,
  ...narrateFire,
  ...narrateArtillery,
  ...narrateBookkeeping,
};

export function narrate(event: Event, names: Names): Narration {
  return dispatch(NARRATORS, event, names);
}

export function nameOf({ units, batteries, objectives }: State, id: string): string {
  return [...units, ...batteries, ...objectives].find((each) => each.id === id)?.name ?? id;
}

export function moment({ turn, pulse, armies }: State): Moment {
  if (turn === 0) return { turn, label: 'Deployment' };
  return { turn, label: pulse ? `Pulse ${pulse.number}, ${armies[pulse.side].name}` : 'Command Dice' };
}
