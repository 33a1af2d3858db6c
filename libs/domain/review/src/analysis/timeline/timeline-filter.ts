import type { EventKind, Side } from '@sandtable/battle';

/** An event must meet every condition that is given. */
export interface TimelineFilter {
  /** What one model, team or formation did and suffered, with its members for as long as they were members. */
  unit?: string | null;
  /** Events that this side, or one of its combatants, took part in. */
  side?: Side | null;
  kinds?: readonly EventKind[] | null;
  /** False leaves out the bookkeeping. */
  routine?: boolean | null;
  /** False leaves out what was taken back. */
  undone?: boolean | null;
}

export interface Filed {
  kind: EventKind;
  /** The sides that took part, the one that acted first. */
  sides: Side[];
  /** The ids of the combatants that took part. */
  about: string[];
  /** The teams and formations to which they belonged at the time. */
  groups: string[];
  routine: boolean;
}

export function isWanted(event: Filed, { unit, side, kinds, routine }: TimelineFilter): boolean {
  if (routine === false && event.routine) return false;
  if (side && !event.sides.includes(side)) return false;
  if (kinds && !kinds.includes(event.kind)) return false;
  return !unit || event.about.includes(unit) || event.groups.includes(unit);
}
