import type { BattleFacts } from '@sandtable/server-battles';
import type { CompetitionFacts } from '@sandtable/server-competitions';

export interface JoinFacts {
  event: 'joinRequested';
  clubId: string;
  requestId: string;
}

/** What the outbox stores of an event. */
export type Facts =
  | Exclude<BattleFacts | CompetitionFacts, { event: 'turnOver' | 'resultReported' }>
  | JoinFacts
  | { event: 'ping' };

/** The dashboard's page for it. It carries no key, which would outlast the reader's rights. */
export function pathOf(facts: Exclude<Facts, { event: 'ping' }>): string {
  if (facts.event === 'joinRequested') return `/clubs/${facts.clubId}?tab=members`;
  return 'battleId' in facts ? `/battles/${facts.battleId}` : `/competitions/${facts.competitionId}`;
}
