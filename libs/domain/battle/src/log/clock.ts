import type { Game } from '../contract/ruleset';
import { bySide, type BySide, type Side } from '../contract/seats';
import type { Battle } from './battle';
import { playerOf, type Entry } from './entry';

/** How long a side has to object to a result that its opponent has confirmed. A house value. */
export const TIME_TO_CONFIRM = 48 * 3_600_000;

function runningClocks(battle: Battle): Side[] {
  return battle.phase === 'playing' ? battle.waitingFor : [];
}

export function timeLeftAt(battle: Battle, now: number): BySide<number> | null {
  const { timeLeft } = battle;
  if (!timeLeft) return null;
  const elapsed = Math.max(0, now - battle.at);
  return bySide((side) => Math.max(0, timeLeft[side] - (runningClocks(battle).includes(side) ? elapsed : 0)));
}

/** Charges the time that an entry took, and pays the increment if it passed the decision on. */
export function withClocks<G extends Game>(after: Battle<G>, before: Battle<G>, entry: Entry): Battle<G> {
  const timeLeft = timeLeftAt(before, entry.at);
  const side = playerOf(entry);
  if (!timeLeft || !side) return { ...after, timeLeft };

  const handedOver = runningClocks(before).includes(side) && !entry.waitingFor.includes(side);
  const handOvers = before.position.handOvers[side] + (handedOver ? 1 : 0);
  const paid = Math.max(handOvers, before.incrementsPaid[side]);
  const increment = (paid - before.incrementsPaid[side]) * (before.setup.clock?.increment ?? 0) * 1000;
  return {
    ...after,
    position: { ...after.position, handOvers: { ...before.position.handOvers, [side]: handOvers } },
    incrementsPaid: { ...before.incrementsPaid, [side]: paid },
    timeLeft: { ...timeLeft, [side]: timeLeft[side] + increment },
  };
}

/** When the first running clock reaches zero or a confirmation lapses, and whose; several if they run out together. */
export function deadlineOf(battle: Battle): { at: number; sides: Side[] } | null {
  const { timeLeft, unconfirmed } = battle;
  if (unconfirmed.length === 1) return { at: battle.at + TIME_TO_CONFIRM, sides: unconfirmed };
  const running = runningClocks(battle);
  if (!timeLeft || running.length === 0) return null;
  const least = Math.min(...running.map((side) => timeLeft[side]));
  return { at: battle.at + least, sides: running.filter((side) => timeLeft[side] === least) };
}
