import { listed, opponentOf, resultInWords, type BattleView, type Seat, type Side } from '@sandtable/battle';
import { isTabletop, seatName, type BattleInfo } from '../details';
import type { Entry } from '../feed/feed';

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

/** On a phone that lies between two players, "your" needs a name. */
function sitterOf(details: BattleInfo, side: Side): string {
  return details.mySeats.length > 1 && isTabletop(details) ? `, ${seatName(details, side)}` : '';
}

/** The same line for an earlier moment: what had just happened. */
export function earlierStatusOf(entries: readonly Entry[], seq: number, live: boolean): Omit<Status, 'mine'> {
  const { events = [], seat = null } = entries[seq - 1] ?? {};
  const news = events.filter(({ routine }) => !routine);
  const told =
    (news.length > 0 ? news : events).map(({ sentence }) => sentence).join(' ') || 'A secret order.';
  return {
    text: live ? `Looking back: ${told}` : told,
    side: news[0]?.rolls[0]?.side ?? (seat === 'umpire' ? null : seat),
  };
}

function seatingInWords(details: BattleInfo): string {
  const empty = details.seats.filter(
    ({ seat, holder }) => seat !== 'umpire' && (holder === 'open' || holder === 'reserved'),
  );
  const waits = empty.map(({ seat, holder, name, mine }) => {
    const who = holder === 'open' ? 'somebody' : mine ? 'you' : (name ?? 'a player');
    return { who, side: seatName(details, seat) };
  });
  const sitters = listed([...new Set(waits.map(({ who }) => who))]);
  return waits.length > 0
    ? `Waiting for ${sitters} to take command of ${listed(waits.map(({ side }) => side))}.`
    : 'The battle is about to begin.';
}

/** Who must answer a request. Whoever made it may still have a decision of their own. */
function requestStatusOf(
  details: BattleInfo,
  state: BattleView,
  { kind, side }: NonNullable<BattleView['request']>,
  seat: Seat | null,
): Status {
  const asked = opponentOf(side);
  const [verbs, what] = kind === 'draw' ? ['accept or decline', 'a draw'] : ['allow or deny', 'a take-back'];
  const choices = seat && seat !== 'umpire' ? choicesOf(state, seat) : '';
  if (seat === asked) {
    return { text: `Your decision${sitterOf(details, asked)}: ${verbs} ${what}.`, side: asked, mine: true };
  }
  const waiting = `Waiting for ${seatName(details, asked)} to ${verbs} ${what}.`;
  // An order of their own would withdraw a take-back, but an offer of a draw stands.
  return kind === 'draw' && choices
    ? { text: `Your decision: ${choices}. ${waiting}`, side, mine: true }
    : { text: waiting, side: asked, mine: false };
}

/** The one line that says whose decision it is, and what they can do. */
export function statusOf(details: BattleInfo, state: BattleView, seat: Seat | null): Status {
  const name = (side: Side): string => seatName(details, side);
  const { phase, result, waitingFor, request } = state;
  const mine = waitingFor.find((side) => side === seat);
  if (phase === 'seating') return { text: seatingInWords(details), side: null, mine: false };
  if (request) return requestStatusOf(details, state, request, seat);
  if (result) {
    const unconfirmed =
      phase !== 'decided'
        ? ''
        : waitingFor.length === 1
          ? ` ${listed(waitingFor.map(name))} has yet to confirm it.`
          : ' Both sides must confirm it.';
    return {
      text: resultInWords(result, { side: name }) + unconfirmed,
      side: result.winner,
      mine: mine !== undefined,
    };
  }
  if (details.setAside) return { text: 'This battle is set aside.', side: null, mine: false };
  if (mine)
    return {
      text: `Your decision${sitterOf(details, mine)}: ${choicesOf(state, mine)}.`,
      side: mine,
      mine: true,
    };

  const waits = waitingFor.map((side) => `${name(side)} to ${choicesOf(state, side) || 'decide'}`);
  const text = `Waiting for ${waits.length > 1 && !state.prompts.some(({ required }) => required) ? listed(waitingFor.map(name)) : listed(waits)}.`;
  return { text, side: waitingFor.length === 1 ? (waitingFor[0] ?? null) : null, mine: false };
}
