import { replaySteps, type BattleFile, type Moment, type Ruleset } from '@sandtable/battle';
import type { ReviewProps } from '../replay/review-props';
import type { Note } from './requests';

const moments = new WeakMap<BattleFile, Moment[]>();

export function momentInWords({ turn, label }: Moment): string {
  return turn === 0 ? label : `Turn ${turn}, ${label}`;
}

/** Where play stood at an entry. Only a closed battle's log is at hand, so a live one's go by number. */
export function entryInWords(ruleset: Ruleset, file: BattleFile | null, seq: number): string {
  if (file && !moments.has(file)) {
    moments.set(
      file,
      Array.from(replaySteps(ruleset, file.entries), ({ battle }) => ruleset.moment(battle.position.game)),
    );
  }
  const moment = file && moments.get(file)?.[seq - 1];
  return moment ? momentInWords(moment) : `Entry ${seq}`;
}

export function authorOf(
  { author, seat, mine }: Pick<Note, 'author' | 'seat' | 'mine'>,
  sideNames: ReviewProps['sideNames'],
): string {
  if (mine) return 'You';
  if (author) return author;
  if (!seat) return 'A spectator';
  return seat === 'umpire' ? 'The umpire' : sideNames[seat];
}
