import { distinct } from '@sandtable/battle';
import type { Cast, Review, TableSketch, TurnSpan } from '../../analysis';
import { namesInWords, some, type Variety } from '../../analysis/words';

/** One turn, as its narrator needs it. */
export interface TurnContext {
  review: Review;
  span: TurnSpan;
  /** As the turn ended. */
  cast: Cast;
  /** The table as the turn began and as it ended. Null on a real table. */
  before: TableSketch | null;
  after: TableSketch | null;
  variety: Variety;
}

const MOST_NAMED = 4;

/** Names a few combatants of one side, and counts a crowd. */
export function named(context: TurnContext, ids: readonly string[], most = MOST_NAMED): string {
  const own = distinct(ids);
  if (own.length <= most) return namesInWords(own.map((id) => context.cast.name(id)));
  return some(own.length, own.some((id) => context.cast.isTeam(id)) ? 'team' : context.review.model);
}
