import { isRefusal, type Side } from '@sandtable/battle';
import type { EventOf } from '../schemas/events';
import type { OrderOf } from '../schemas/orders';
import { ownUnit } from './forces';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';

export function unhide(play: Play, id: string, cause: EventOf<'UnitRevealed'>['cause']): void {
  const unit = play.unit(id);
  if (!unit.hidden) return;
  const [placement] = play.battlefield.placements(play.state, [unit]);
  play.emit({ type: 'UnitRevealed', unit: id, cause, pose: placement?.pose ?? null });
}

/** Run after every step, so that spotting never depends on what a player chose to do about it. */
export function spot(play: Play): void {
  for (const id of play.battlefield.spotted(play.state, play.events)) unhide(play, id, 'spotted');
}

export function declareSpotted(play: Play, side: Side, order: OrderOf<'DeclareSpotted'>): Ruling {
  const unit = play.battlefield.cannotDeclareSpotted() ?? ownUnit(play.state, side, order.unit);
  if (isRefusal(unit)) return unit;
  if (!unit.hidden || play.state.turn === 0)
    return refuse('not-hidden', 'hidden-units', `${unit.name} is not hidden on the table.`);
  unhide(play, unit.id, 'spotted');
  return undefined;
}
