import type { BattleFacts } from '../../../battles/src/rules/notices';
import type { CompetitionFacts } from '../../../competitions/src/core/competition-notices';

/** What the outbox stores of an event. */
export type Facts = BattleFacts | CompetitionFacts | { event: 'ping' };

/** The dashboard's page for it. It carries no key, which would outlast the reader's rights. */
export function pathOf(facts: Exclude<Facts, { event: 'ping' }>): string {
  return 'battleId' in facts ? `/battles/${facts.battleId}` : `/competitions/${facts.competitionId}`;
}
