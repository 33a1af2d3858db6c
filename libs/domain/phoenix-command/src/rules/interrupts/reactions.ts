import type { Watch } from '../../battlefield/battlefield';
import type { ActionTask, Watcher } from '../../schemas/tasks';
import { advanceAction } from '../action-under-way';
import { revealUnit } from '../hidden-units';
import type { Play } from '../play';
import { checkHoldFire, mustCheckHoldFire } from './holding-fire';
import { openFire } from './opening-fire';
import { lookoutOf, stopWatching, watchOver } from './watchers';
import { canInterrupt, isActing } from './who-may-interrupt';

/** Something that happens once an action has gone the distance `at`. */
interface Reaction {
  at: number;
  happen(): void;
}

/** A hidden unit that is spotted is revealed, and that halts a march. */
function spotting(play: Play, action: ActionTask, watch: Watch): Reaction | null {
  const found = watch.firstSpotting();
  if (!found) return null;
  const happen = (): void => {
    advanceAction(play, action, found.at);
    revealUnit(play, found.unit, 'spotted');
    if (action.purpose === 'march') action.deeds = [];
  };
  return { at: found.at, happen };
}

/** A waiting unit checks its nerve at first sight. After that, a unit does what its standing order says. */
function reactionOf(play: Play, action: ActionTask, watch: Watch, watcher: Watcher): Reaction | null {
  const unit = play.unit(watcher.unit);
  const { id, standingOrder } = unit;
  if (isActing(play.agenda, id) || !canInterrupt(play.state, unit)) return null;
  if (mustCheckHoldFire(action, unit)) {
    const sight = watch.firstSight(lookoutOf(play.state, unit));
    return sight && { at: sight.at, happen: () => checkHoldFire(play, action, id, sight.at, sight.figures) };
  }
  const neverFires = standingOrder?.when === 'never';
  if (neverFires && watcher.checked) return null;
  const sight = watch.firstSight(lookoutOf(play.state, unit, standingOrder, watcher.wait));
  if (!sight) return null;
  // A chance that is let go is gone, or a change of orders would let a unit wait without any check.
  const happen = (): void => (neverFires ? stopWatching(action, id) : openFire(play, action, id, sight.at));
  return { at: sight.at, happen };
}

/** Lets the next sighting, check or interrupt of an action happen. It returns false if there is none. */
export function nextReaction(play: Play, action: ActionTask): boolean {
  const watch = watchOver(play, action);
  const watchers = play.unit(action.unit).hidden ? [] : action.watchers;
  const reactions = [
    spotting(play, action, watch),
    ...watchers.map((watcher) => reactionOf(play, action, watch, watcher)),
  ];
  const [first] = reactions.filter((reaction) => reaction !== null).sort((a, b) => a.at - b.at);
  first?.happen();
  return first !== undefined;
}
