import { isUnplayed, SIDES, type Accepted, type Battle, type Side } from '@sandtable/battle';
import { isAskedOf, type BotSeats } from './progress';

export interface TurnFacts {
  event: 'yourTurn';
  battleId: string;
  seq: number;
  side: Side;
}

export interface EndingFacts {
  event: 'battleFinished';
  battleId: string;
  seq: number;
}

/** What an entry means to people who are not watching. Subscribers may store these, so they hold no names. */
export type BattleFacts = TurnFacts | EndingFacts;

export type PendingBattleNotice = Omit<TurnFacts, 'battleId'> | Omit<EndingFacts, 'battleId'>;

function isAwaited(battle: Battle, side: Side): boolean {
  return battle.waitingFor.includes(side) || isAskedOf(battle, side);
}

/** Neither a bot nor the side that gave the order needs telling that it is its turn. */
export function noticesOf(
  before: Battle,
  { entries, battle }: Accepted,
  bots: BotSeats,
): PendingBattleNotice[] {
  const { seq, phase } = battle;
  if (phase === 'closed') return isUnplayed(battle.result) ? [] : [{ event: 'battleFinished', seq }];
  return SIDES.filter((side) => side !== entries[0]?.seat && !bots.sides.includes(side))
    .filter((side) => isAwaited(battle, side) && !(isAwaited(before, side) && before.phase === phase))
    .map((side) => ({ event: 'yourTurn', seq, side }));
}
