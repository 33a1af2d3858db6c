import type { Answer } from '../contract/questions';
import { isRefusal, refuse, type Refusal } from '../contract/refusal';
import type { Ruleset } from '../contract/ruleset';
import { SIDES, type Seat, type Side } from '../contract/seats';
import { typesOf, type Typed } from '../contract/shapes';
import { serverDice } from '../dice/stream';
import type { Battle } from '../log/battle';
import { deadlineOf } from '../log/clock';
import * as agreements from './agreements';
import { setAwayOrder } from './away-orders';
import { callTime } from './calling-time';
import type { LoggedEvent } from './events';
import type { CommonOrder, RefereeOrder } from './orders';
import { callReaction, whileReacting, withdrawReaction } from './reactions';
import { restored } from './restoring';
import { runOrder, type Ruling, type Unanswered } from './run-order';
import * as seating from './seating';

export interface Submission {
  seat: Seat | null;
  /** Already checked against its schema: see `parseOrder`. */
  order: Typed;
  /** Answers to the questions that this order came back with, in the order asked. */
  answers?: Answer[];
  /** Milliseconds since 1970. */
  at: number;
}

type Verdict = Ruling | Unanswered | Refusal;
type KernelOrder = CommonOrder | RefereeOrder;

const OUT_OF_TIME = refuse('out-of-time', 'clocks', 'A clock has run out.');

function ruling(decision: Typed[] | Refusal): Verdict {
  return isRefusal(decision) ? decision : { events: decision };
}

function ruleForReferee(
  ruleset: Ruleset,
  battle: Battle,
  secret: string,
  { order: given, at }: Submission,
): Verdict {
  const order = given as KernelOrder;
  if (order.type === 'Restore') return { events: [restored(order, secret)] };
  if (order.type === 'CallTime') return ruling(callTime(ruleset, battle, order.when, at));
  if (order.type === 'TimeOut') return ruling(agreements.timeOut(ruleset, battle, at));
  if (order.type !== 'Close' || !battle.result || battle.unconfirmed.length > 0) {
    return refuse('not-finished', 'ending-a-battle', 'Only a battle with an agreed result can be closed.');
  }
  const closed: LoggedEvent = { type: 'Closed', result: battle.result, secret };
  return { events: [closed] };
}

function ruleForUmpire(ruleset: Ruleset, battle: Battle, order: KernelOrder): Verdict {
  if (order.type === 'EndBattle') return ruling(agreements.endBattle(ruleset, battle, order));
  if (!typesOf(ruleset.schemas.correction).includes(order.type)) {
    return refuse('umpire-gives-no-orders', 'umpires', 'The umpire can correct, undo or end, but not play.');
  }
  if (battle.phase !== 'playing' || battle.position.suspended) {
    return refuse('cannot-correct-now', 'umpires', 'Undo the last order first, or let it be answered.');
  }
  const events = ruleset.correct(battle.position.game, order);
  return isRefusal(events) ? events : { events: [{ type: 'Corrected' }, ...events] };
}

function play(ruleset: Ruleset, battle: Battle, secret: string, side: Side, submission: Submission): Verdict {
  const order = submission.order as KernelOrder;
  const question = battle.position.suspended?.question;
  if (order.type === 'Answer' && question?.seat !== side) {
    return refuse('no-question', 'real-tables', 'No question is waiting for your answer.');
  }
  if (question && order.type !== 'Answer') {
    const name = battle.setup.scenario.sides[question.seat].name;
    return refuse('question-open', 'real-tables', `${name} must first answer a question.`);
  }
  const answers = order.type === 'Answer' ? [{ replies: order.replies }] : (submission.answers ?? []);
  const contributions = SIDES.map((each) => battle.seats[each]?.contribution ?? '');
  return runOrder(
    ruleset,
    battle,
    { side, order, answers },
    serverDice(secret, contributions, battle.seq + 1),
  );
}

function ruleForSide(
  ruleset: Ruleset,
  battle: Battle,
  secret: string,
  side: Side,
  submission: Submission,
): Verdict {
  const order = submission.order as KernelOrder;
  if (order.type === 'AnswerTakeBack') return ruling(agreements.answerTakeBack(battle, side, order.accept));
  if (order.type === 'ConfirmResult') return ruling(agreements.confirmResult(battle, side));
  if (battle.phase === 'decided') {
    return refuse(
      'battle-decided',
      'ending-a-battle',
      'The battle is decided: confirm the result, or take back.',
    );
  }
  if (order.type === 'CallReaction') return ruling(callReaction(battle, side));
  if (order.type === 'WithdrawReaction') return ruling(withdrawReaction(battle, side));
  if (order.type === 'OfferDraw') return ruling(agreements.offerDraw(battle, side));
  if (order.type === 'AnswerDraw') return ruling(agreements.answerDraw(ruleset, battle, side, order.accept));
  if (order.type === 'SetAwayOrder') return ruling(setAwayOrder(ruleset, battle, side, order));
  if (order.type === 'Concede') return ruling(agreements.concede(ruleset, battle, side));
  if (order.type !== 'Answer' && !typesOf(ruleset.schemas.order).includes(order.type)) {
    return refuse('umpire-only', 'umpires', 'Only the umpire can give that order.');
  }
  return whileReacting(battle, side) ?? play(ruleset, battle, secret, side, submission);
}

/** Sends an order to whichever rules govern it: the kernel's own, or the game's. */
export function ruleOn(ruleset: Ruleset, battle: Battle, secret: string, submission: Submission): Verdict {
  const { seat, at } = submission;
  const order = submission.order as KernelOrder;
  const isSettled = battle.result !== null && battle.unconfirmed.length === 0;
  if (battle.phase === 'closed' || (isSettled && seat !== null)) {
    return refuse('battle-closed', 'ending-a-battle', 'The battle is over.');
  }
  const isLate = at >= (deadlineOf(battle)?.at ?? Infinity);
  if (seat === null && order.type === 'OfferSeat')
    return isLate ? OUT_OF_TIME : ruling(seating.offerSeat(battle, order, at));
  if (seat === null) return ruleForReferee(ruleset, battle, secret, submission);
  if (order.type === 'ClaimSeat') return ruling(seating.claimSeat(ruleset, battle, seat, order));
  if (isLate) return OUT_OF_TIME;
  if (order.type === 'PassSeat') return ruling(seating.passSeat(battle, seat, order, at));
  if (order.type === 'KeepSeat') return ruling(seating.keepSeat(battle, seat));
  if (battle.phase === 'seating')
    return refuse('seat-open', 'seats', 'Play begins when both sides are seated.');
  if (!battle.seats[seat]) return refuse('seat-open', 'seats', 'Nobody has taken that seat.');
  if (order.type === 'TakeBack') return ruling(agreements.takeBack(battle, seat, order.toSeq));
  if (seat === 'umpire') return ruleForUmpire(ruleset, battle, order);
  return ruleForSide(ruleset, battle, secret, seat, submission);
}
