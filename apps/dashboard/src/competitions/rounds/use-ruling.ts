import type { Result } from '@sandtable/competition';
import { saveEdit } from '../../edit-conflicts';
import { RuleResult } from '../data/changes';
import { useScope } from '../data/scope';
import type { Game } from '../data/shapes';
import { resultInWords } from '../game-words';

/** A ruling that overtakes another result needs a reason, and one press gives none. */
const OVERTAKEN = 'Entered at the same time as another result.';

type Rule = (result: Result | null, reason?: string, despiteScores?: boolean) => Promise<unknown>;

/** Rules on a game as the organiser saw it. If it has changed since, they are shown how and asked. */
export function useRuling(seen: Game): Rule {
  const { attempt } = useScope();
  return (result, reason, despiteScores) =>
    saveEdit({
      what: 'this result',
      base: undefined,
      revision: seen.revision,
      mine: { result, dispute: seen.disputeNote },
      parse(current) {
        const now = JSON.parse(current) as Pick<Game, 'result' | 'claim' | 'disputeNote'>;
        return { result: now.result ?? now.claim, dispute: now.result ? seen.disputeNote : now.disputeNote };
      },
      words: {
        result: { show: (value: Result) => resultInWords(seen, value) },
        dispute: { show: (note: string) => note || 'Disputed' },
      },
      send: (value, expectedRevision) =>
        attempt(RuleResult, {
          game: seen.id,
          input: {
            result: value.result,
            reason: expectedRevision === seen.revision ? reason : reason || OVERTAKEN,
            despiteScores,
          },
          expectedRevision,
        }),
    });
}
