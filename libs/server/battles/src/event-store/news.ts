import { isUnplayed, SIDES, type Accepted, type Battle, type Side } from '@sandtable/battle';
import { isAskedOf, type BotSeats } from './progress';

/** What an entry means to people who are not watching. */
export type News = { seq: number } & ({ kind: 'turn'; side: Side } | { kind: 'finished'; side: null });

function isAwaited(battle: Battle, side: Side): boolean {
  return battle.waitingFor.includes(side) || isAskedOf(battle, side);
}

/** Neither a bot nor the side that gave the order needs telling that it is its turn. */
export function newsOf(before: Battle, { entries, battle }: Accepted, bots: BotSeats): News[] {
  const { seq, phase } = battle;
  if (phase === 'closed') return isUnplayed(battle.result) ? [] : [{ seq, kind: 'finished', side: null }];
  return SIDES.filter((side) => side !== entries[0]?.seat && !bots.sides.includes(side))
    .filter((side) => isAwaited(battle, side) && !(isAwaited(before, side) && before.phase === phase))
    .map((side) => ({ seq, kind: 'turn', side }));
}
