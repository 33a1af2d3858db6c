import { bySide, type BySide, type Side } from '../contract/seats';
import type { Battle } from './battle';
import type { Entry } from './entry';

function runningClocks(battle: Battle): Side[] {
  return battle.phase === 'playing' ? battle.waitingFor : [];
}

export function timeLeftAt(battle: Battle, now: number): BySide<number> | null {
  const { timeLeft } = battle;
  if (!timeLeft) return null;
  const elapsed = Math.max(0, now - battle.at);
  return bySide((side) => Math.max(0, timeLeft[side] - (runningClocks(battle).includes(side) ? elapsed : 0)));
}

export function timeLeftAfter(battle: Battle, entry: Entry): BySide<number> | null {
  const timeLeft = timeLeftAt(battle, entry.at);
  if (!timeLeft) return null;
  const handedOver = (side: Side): boolean =>
    entry.seat === side && runningClocks(battle).includes(side) && !entry.waitingFor.includes(side);
  return bySide(
    (side) => timeLeft[side] + (handedOver(side) ? (battle.setup.clock?.increment ?? 0) * 1000 : 0),
  );
}

/** When the first running clock reaches zero, and whose it is; several if they run out together. */
export function deadlineOf(battle: Battle): { at: number; sides: Side[] } | null {
  const { timeLeft } = battle;
  const running = runningClocks(battle);
  if (!timeLeft || running.length === 0) return null;
  const least = Math.min(...running.map((side) => timeLeft[side]));
  return { at: battle.at + least, sides: running.filter((side) => timeLeft[side] === least) };
}
