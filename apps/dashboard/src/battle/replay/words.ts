import type { Moment, Seat } from '@sandtable/battle';
import { useMemo } from 'react';
import type { ReviewProps } from './review-props';

export function momentInWords({ turn, label }: Moment): string {
  return turn === 0 ? label : `Turn ${turn} · ${label}`;
}

/** Where play stood at an entry. Only a closed battle's log is at hand, so a live one's go by number. */
export function useEntryInWords(replay: ReviewProps['replay'], seq: number): string {
  return useMemo(
    () =>
      replay ? momentInWords(replay.ruleset.moment(replay.battleAt(seq).position.game)) : `Entry ${seq}`,
    [replay, seq],
  );
}

export function authorOf(
  { author, seat, mine }: { author: string | null; seat: Seat | null; mine: boolean },
  sideNames: ReviewProps['sideNames'],
): string {
  if (mine) return 'You';
  if (author) return author;
  if (!seat) return 'A spectator';
  return seat === 'umpire' ? 'The umpire' : sideNames[seat];
}
