import type { Seat } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import { conflict, forbidden, notFound, type Failure } from '@sandtable/server-platform';
import { isCreator, seatsOf } from '../access/access';
import type { BattleRecord } from '../store/battle-store';

export type Offerer = 'holder' | 'creator' | 'umpire';

/** As what the caller may offer a taken seat. A creator who has made themselves the umpire gains nothing by it. */
export function offererOf(caller: Caller, record: BattleRecord, seat: Seat): Offerer | Failure {
  const holder = record.seats.find((each) => each.seat === seat && !each.bot);
  if (!holder) return notFound('seat');
  if (record.progress.phase === 'closed') return conflict('battle-closed', 'The battle is over.');
  if (!holder.claimed) return conflict('seat-open', 'Nobody has taken that seat yet.');
  if (!record.creatorId)
    return forbidden(
      'not-your-seat',
      "This battle has no creator. A competition's organiser gives its seats.",
    );
  const held = seatsOf(caller, record);
  if (held.includes(seat)) return 'holder';
  if (held.includes('umpire') && caller.guest?.id !== record.creatorId) return 'umpire';
  if (!isCreator(caller, record))
    return forbidden('not-the-creator', "Only the creator and the umpire can offer somebody else's seat.");
  return holder.hasAccount
    ? forbidden(
        'seat-of-account',
        "That player has an account, and can sign in from anywhere. A battle's creator cannot offer their seat.",
      )
    : 'creator';
}
