import { refuse } from '../contract/refusal';
import { UNPLAYED } from '../contract/unplayed';
import type { Result } from '../contract/reports';
import type { Ruleset } from '../contract/ruleset';
import type { Typed } from '../contract/shapes';
import type { Battle } from '../log/battle';
import { deadlineOf } from '../log/clock';
import { timeOut, type Decision } from './agreements';
import { isCommonEvent } from './event-kinds';
import type { TimeCall } from './orders';

function resultNow(ruleset: Ruleset, { phase, position, result }: Battle): Result {
  if (result) return result;
  if (phase === 'seating' || ruleset.moment(position.game).turn === 0) return UNPLAYED;
  const { winner, scores } = ruleset.outcome(position.game);
  return { winner, scores, reason: 'Time was called, and the battle ended on the score as it stood.' };
}

/** A battle with no turn to finish ends at once, and a result that waits to be confirmed stands. */
export function callTime(ruleset: Ruleset, battle: Battle, when: TimeCall, now: number): Decision {
  if (now >= (deadlineOf(battle)?.at ?? Infinity)) return timeOut(ruleset, battle, now);
  if (when === 'now' || battle.phase !== 'playing') {
    return [
      { type: 'TimeCalled', lastTurn: null },
      { type: 'Decided', result: resultNow(ruleset, battle), needsConfirmation: false },
    ];
  }
  if (battle.lastTurn !== null) {
    const message = `Time has been called already: turn ${battle.lastTurn} is the last.`;
    return refuse('time-already-called', 'calling-time', message);
  }
  return [{ type: 'TimeCalled', lastTurn: Math.max(1, ruleset.moment(battle.position.game).turn) }];
}

/**
 * The rules play on from one turn into the next within an order. After the last turn, the battle is
 * decided in place of whatever would have followed, so nothing of a further turn counts.
 */
export function withinLastTurn(ruleset: Ruleset, battle: Battle, events: Typed[]): Typed[] {
  const { lastTurn, position, setup } = battle;
  if (lastTurn === null) return events;
  let { game } = position;
  for (const [index, event] of events.entries()) {
    const next = isCommonEvent(event) ? game : ruleset.evolve(game, event);
    if (ruleset.moment(next).turn > lastTurn) {
      const { winner, scores } = ruleset.outcome(game);
      const reason = `Time was called, and the battle ended on the score after turn ${lastTurn}.`;
      const decided = {
        type: 'Decided',
        result: { winner, scores, reason },
        needsConfirmation: setup.table === 'real',
      };
      return [...events.slice(0, index), decided];
    }
    game = next;
  }
  return events;
}
