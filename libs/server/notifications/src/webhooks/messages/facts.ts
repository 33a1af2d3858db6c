import type { BattleFacts } from '../../../../battles/src/event-store/notices';
import type { CompetitionFacts } from '../../../../competitions/src/core/competition-notices';
import type { Side } from '@sandtable/battle';
import type { Settled } from '../../../../competitions/src/model/loaded-competition';

/** What the outbox stores of an event. */
export type Facts = BattleFacts | CompetitionFacts | { event: 'ping' };

/** The dashboard's page for it. It carries no key, which would outlast the reader's rights. */
export function pathOf(facts: Exclude<Facts, { event: 'ping' }>): string {
  return 'battleId' in facts ? `/battles/${facts.battleId}` : `/competitions/${facts.competitionId}`;
}
