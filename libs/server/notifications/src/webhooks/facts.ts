import type { BattleFacts } from '@sandtable/server-battles';
import type { CompetitionFacts } from '@sandtable/server-competitions';

/** What the outbox stores of an event. */
export type Facts = BattleFacts | CompetitionFacts | { event: 'ping' };

/** The dashboard's page for it. It carries no key, which would outlast the reader's rights. */
export function pathOf(facts: Exclude<Facts, { event: 'ping' }>): string {
  return 'battleId' in facts ? `/battles/${facts.battleId}` : `/competitions/${facts.competitionId}`;
}
