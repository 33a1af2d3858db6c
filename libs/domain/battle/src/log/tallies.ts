import { opponentOf, type Seat, type Side } from '../contract/seats';
import type { Battle, Tally } from './battle';
import { eventIn, hasDice, playerOf, type Entry } from './entry';

const NONE: Tally = { inARow: 0, interruptions: 0, thisTurn: 0 };
export const NO_TALLIES: Battle['tallies'] = { blue: NONE, red: NONE, umpire: NONE };

/** Whether a side that was not awaited is awaited after its own entry. */
export function takesDecision(before: Battle, { seat, waitingFor }: Entry): boolean {
  return waitingFor.some((side) => side === seat && !before.waitingFor.includes(side));
}

export function isInterruption(before: Battle, entry: Entry): boolean {
  const asks = eventIn(entry, 'DrawOffered') ?? eventIn(entry, 'TakeBackRequested');
  return asks !== undefined || takesDecision(before, entry);
}

/** The side whose entry is a move of its own in its turn. The opponent can force an answer, so that is none. */
export function moverOf(before: Battle, entry: Entry): Side | undefined {
  const side = playerOf(entry);
  return side && before.waitingFor.includes(side) && entry.order.type !== 'Answer' ? side : undefined;
}

export function talliesAfter(before: Battle, entry: Entry, isNewTurn: boolean): Battle['tallies'] {
  const { seat } = entry;
  if (!seat) return before.tallies;
  const isRolled = hasDice(entry);
  const goesOn =
    moverOf(before, entry) !== undefined ||
    (entry.order.type === 'AnswerTakeBack' && eventIn(entry, 'TakenBack') !== undefined);
  const tallyOf = (each: Seat): Tally => {
    const { inARow, interruptions, thisTurn } = before.tallies[each];
    const own = Number(each === seat);
    const startsAfresh = isRolled || (goesOn && seat !== 'umpire' && each === opponentOf(seat));
    return {
      inARow: startsAfresh ? 0 : inARow + own,
      interruptions: startsAfresh ? 0 : interruptions + Number(own && isInterruption(before, entry)),
      thisTurn: isNewTurn ? 0 : thisTurn + own,
    };
  };
  return { blue: tallyOf('blue'), red: tallyOf('red'), umpire: tallyOf('umpire') };
}
