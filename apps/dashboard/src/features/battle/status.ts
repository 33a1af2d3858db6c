import {
  listed,
  opponentOf,
  resultInWords,
  SIDES,
  type BattleView,
  type Seat,
  type Side,
} from '@sandtable/battle';
import { seatName, type Details } from './details';

export interface Status {
  text: string;
  /** Whose decision or victory it is, when that is one side's. */
  side: Side | null;
  /** True when the battle is waiting for this viewer. */
  mine: boolean;
}

function choicesOf({ prompts }: BattleView, side: Side): string {
  const required = prompts.filter((prompt) => prompt.required && prompt.seat === side);
  return listed([...new Set(required.map(({ text }) => text))], 'or');
}

/** The same line for an earlier moment. */
export function earlierStatusOf(details: Details, state: BattleView): Omit<Status, 'mine'> {
  const [side = null, other] = state.waitingFor;
  if (!side || other) return { text: 'Looking back.', side: null };
  return { text: `Looking back: ${seatName(details, side)} to ${choicesOf(state, side) || 'decide'}.`, side };
}

/** The one line that says whose decision it is, and what they can do. */
export function statusOf(details: Details, state: BattleView, seat: Seat | null): Status {
  const name = (side: Side): string => seatName(details, side);
  const { phase, result, waitingFor, request } = state;
  const mine = waitingFor.find((side) => side === seat);
  if (phase === 'seating') {
    const open = SIDES.filter((side) =>
      details.seats.some((each) => each.seat === side && each.holder === 'open'),
    );
    return {
      text: `Waiting for somebody to take command of ${listed(open.map(name))}.`,
      side: null,
      mine: false,
    };
  }
  if (result) {
    const unconfirmed = phase === 'decided' ? ' Both sides must confirm it.' : '';
    return {
      text: resultInWords(result, { side: name }) + unconfirmed,
      side: result.winner,
      mine: mine !== undefined,
    };
  }
  if (mine) return { text: `Your decision: ${choicesOf(state, mine)}.`, side: mine, mine: true };

  const waits = waitingFor.map((side) => `${name(side)} to ${choicesOf(state, side) || 'decide'}`);
  const text = `Waiting for ${waits.length > 1 && !state.prompts.some(({ required }) => required) ? listed(waitingFor.map(name)) : listed(waits)}.`;
  const isAsked = request !== null && opponentOf(request.side) === seat;
  return { text, side: waitingFor.length === 1 ? (waitingFor[0] ?? null) : null, mine: isAsked };
}
