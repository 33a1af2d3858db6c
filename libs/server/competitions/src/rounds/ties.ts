import { listed, mostOf } from '@sandtable/battle';
import { tiesOf } from '@sandtable/competition';
import { conflict } from '../../../platform/src/common/failures';
import type { Change } from '../store/change';

const MOST_NAMED = 8;

/** `order` names everybody in one tie, the first to go through first. They still share their place. */
export function settleTie(order: string[]): Change {
  return (sheet) => {
    const named = order.toSorted().join();
    const tie = tiesOf(sheet.model).find(({ entrants }) => entrants.toSorted().join() === named);
    if (!tie)
      return conflict(
        'no-such-tie',
        'Name each player of one tie at a cut, once. A result may have changed.',
      );
    const isSameOrder = tie.entrants.join() === order.join();
    if (isSameOrder && tie.chosen) return undefined;
    const last = mostOf(sheet.entrants, ({ tieRank }) => tieRank ?? 0);
    for (const [index, id] of order.entries()) sheet.entrant(id).tieRank = last + index + 1;
    if (sheet.draft?.stage === 'cut' && !isSameOrder) sheet.draft.outdated = true;
    const first = order.slice(0, MOST_NAMED).map((id) => sheet.mention(id));
    return sheet.note(
      'tie-settled',
      `Settled a tie of ${order.length} players, putting first ${listed(first, 'then')}.`,
    );
  };
}
