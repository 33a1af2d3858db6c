import type { EventOf } from '../schemas/events';
import type { Play } from './play';

export function revealUnit(play: Play, unit: string, reason: EventOf<'UnitRevealed'>['reason']): void {
  if (play.unit(unit).hidden) play.emit({ type: 'UnitRevealed', unit, reason });
}

/** A unit that has just been found may in turn see another. */
export function spot(play: Play): void {
  for (let found = play.field.spottedUnits(); found.length > 0; found = play.field.spottedUnits()) {
    for (const unit of found) revealUnit(play, unit, 'spotted');
  }
}
