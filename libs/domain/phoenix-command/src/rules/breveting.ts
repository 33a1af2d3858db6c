import type { Figure } from '../schemas/view';
import { leaderOf, membersOf, type KnownState } from '../state/state';
import { loseEverything } from './command-points';
import { removeFigure } from './injuries';
import type { Play } from './play';

/** A panicked fanatic can never take command, so he is the last resort. */
export function successorsIn(state: KnownState, unit: string): Figure[] {
  const members = membersOf(state, unit);
  const fit = members.filter(({ fanatic, morale }) => !fanatic || morale !== 'panicked');
  return fit.length > 0 ? fit : members;
}

export function leaveTheTable(play: Play, unit: string): void {
  for (const figure of play.members(unit)) removeFigure(play, figure, 'fled');
}

/** Deals with a unit that has lost its leader or its last figure. It returns whether the unit is still in play. */
export function closeRanks(play: Play, id: string): boolean {
  const unit = play.unit(id);
  if (unit.status !== 'inPlay') return false;
  if (unit.leader && !leaderOf(play.state, unit) && play.members(id).length > 0) {
    const rating = unit.commandRating - 1;
    loseEverything(play, id);
    play.emit({ type: 'LeaderLost', unit: id, rating });
    if (rating >= 1) {
      play.agenda.push({ type: 'BrevetTask', unit: id });
    } else {
      play.emit({ type: 'UnitMoraleChanged', unit: id, morale: 'broken', reason: 'leaderless' });
      leaveTheTable(play, id);
    }
  }
  if (play.members(id).length > 0) return true;
  play.emit({ type: 'UnitEliminated', unit: id });
  return false;
}

/** Appoints the only successor, or returns false if the owner must choose. */
export function brevetUnasked(play: Play, unit: string): boolean {
  const [only, another] = successorsIn(play.state, unit);
  if (only && !another) play.emit({ type: 'LeaderBrevetted', unit, figure: only.id });
  return !another;
}
