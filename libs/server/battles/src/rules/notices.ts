import { isUnplayed, SIDES, type Accepted, type Battle, type Side } from '@sandtable/battle';
import { isAskedOf, type BotSeats } from './progress';

export interface TurnFacts {
  event: 'yourTurn';
  battleId: string;
  seq: number;
  side: Side;
}

/** The battle no longer waits for this side. */
export interface TurnOverFacts extends Omit<TurnFacts, 'event'> {
  event: 'turnOver';
}

export interface EndingFacts {
  event: 'battleFinished';
  battleId: string;
  seq: number;
}

/** What an entry means to people who are not watching. Subscribers may store these, so they hold no names. */
export type BattleFacts = TurnFacts | TurnOverFacts | EndingFacts;

export type PendingBattleNotice = Omit<TurnFacts | TurnOverFacts, 'battleId'> | Omit<EndingFacts, 'battleId'>;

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
  if (phase === 'closed' && !isUnplayed(battle.result)) return [{ event: 'battleFinished', seq }];
  return SIDES.filter((side) => !bots.sides.includes(side)).flatMap((side): PendingBattleNotice[] => {
    const wasAwaited = isAwaited(before, side);
    if (phase === 'closed' || !isAwaited(battle, side))
      return wasAwaited ? [{ event: 'turnOver', seq, side }] : [];
    const isNews = side !== entries[0]?.seat && !(wasAwaited && before.phase === phase);
    return isNews ? [{ event: 'yourTurn', seq, side }] : [];
  });
}
