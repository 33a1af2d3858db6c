import type { Side } from '@sandtable/battle';
import type { Settled } from '../../../../competitions/src/store/sheet';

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

export interface RoundFacts {
  event: 'roundPublished';
  competitionId: string;
  roundId: string;
}

export interface ResultFacts extends Settled {
  event: 'resultConfirmed';
  competitionId: string;
  gameId: string;
}

export type CompetitionFacts = RoundFacts | ResultFacts;

/** What the outbox stores of an event. */
export type Facts = TurnFacts | EndingFacts | CompetitionFacts | { event: 'ping' };

/** The dashboard's page for it. It carries no key, which would outlast the reader's rights. */
export function pathOf(facts: Exclude<Facts, { event: 'ping' }>): string {
  return 'battleId' in facts ? `/battles/${facts.battleId}` : `/competitions/${facts.competitionId}`;
}
