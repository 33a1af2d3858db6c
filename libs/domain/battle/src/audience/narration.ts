import { ASK, type Matter } from '../contract/away-orders';
import { isUnplayed } from '../contract/unplayed';
import type { Narration, Result } from '../contract/reports';
import type { Names } from '../contract/ruleset';
import type { Seat, SeatChange } from '../contract/seats';
import type { CommonEvent } from '../referee/events';
import { findById } from '../support/lists';

const HOW_IT_PASSED: Record<SeatChange, string> = {
  handedOver: 'is handed over by its holder',
  offeredAgain: 'is taken over: its holder did not contest the offer',
  entrantKey: "is taken over with its player's link to the competition",
  signedIn: 'passes to the account that its holder has signed in to',
  recovered: "moves to another browser, by its holder's recovery link",
  withdrawn: 'is vacated: the link by which it was taken has ended',
  shared: "can now be played from the opponent's phone too",
  unshared: "can no longer be played from the opponent's phone",
};

function said(section: string, sentence: string, routine = false): Narration {
  return { sentence, rule: `battles#${section}`, rolls: [], units: [], routine };
}

export function verdictInWords(
  result: Pick<Result, 'winner' | 'reason'>,
  names: Pick<Names, 'side'>,
): string {
  if (result.winner) return `Victory for ${names.side(result.winner)}`;
  return isUnplayed(result) ? 'Not played' : 'A draw';
}

export function resultInWords(result: Result, names: Pick<Names, 'side'>): string {
  return `${verdictInWords(result, names)}. ${result.reason}`;
}

export function narrateCommon(event: CommonEvent, names: Names, matters: Matter[] = []): Narration {
  const who = (seat: Seat): string => (seat === 'umpire' ? 'The umpire' : names.side(seat));
  const seatOf = (seat: Seat): string =>
    seat === 'umpire' ? "The umpire's seat" : `The seat of ${names.side(seat)}`;
  switch (event.type) {
    case 'Created':
      return said('the-log', 'The table is set.', true);
    case 'Forked':
      return said(
        'what-if',
        `What if? Play goes on with fresh dice from entry ${event.parentSeq} of another battle.`,
      );
    case 'SeatClaimed':
      return said(
        'seats',
        event.seat === 'umpire' ? 'An umpire joins.' : `${who(event.seat)} has a commander.`,
        true,
      );
    case 'SeatPassed':
      return said('changing-hands', `${seatOf(event.seat)} ${HOW_IT_PASSED[event.how]}.`);
    case 'SeatOffered':
      return said('changing-hands', `${seatOf(event.seat)} is offered again. Its holder can keep it.`);
    case 'SeatKept':
      return said('changing-hands', `${seatOf(event.seat)} stays with its holder.`);
    case 'Started':
      return said('seats', 'The battle begins.');
    case 'QuestionAsked':
      return said('real-tables', `${who(event.side)} is asked to measure or roll.`, true);
    case 'ReactionCalled':
      return said('real-tables', `${who(event.side)} stops play to react.`, true);
    case 'ReactionWithdrawn':
      return said('real-tables', `${who(event.side)} lets play go on.`, true);
    case 'TakeBackRequested':
      return said('taking-back', `${who(event.side)} asks to return to entry ${event.toSeq}.`);
    case 'TakeBackDenied':
      return said('taking-back', `${who(event.side)} denies the take-back.`);
    case 'TakenBack':
      return said('taking-back', `${who(event.seat)} takes play back to entry ${event.toSeq}.`);
    case 'DrawOffered':
      return said('ending-a-battle', `${who(event.side)} offers a draw.`);
    case 'DrawDeclined':
      return said('ending-a-battle', `${who(event.side)} declines the draw.`);
    case 'AwayOrderSet': {
      const matter = findById(matters, event.matter);
      const choice = findById(matter?.choices ?? [], event.choice) ?? ASK;
      const sentence = `${who(event.side)} changes an away order. ${matter?.name ?? event.matter}: ${choice.name}.`;
      return said('correspondence', sentence, true);
    }
    case 'AwayOrderFollowed': {
      const name = findById(matters, event.matter)?.name ?? event.matter;
      return said('correspondence', `${who(event.side)} follows an away order (${name}).`, true);
    }
    case 'Corrected':
      return said('umpires', 'The umpire makes a correction.');
    case 'TimeCalled':
      return said(
        'calling-time',
        event.lastTurn === null ? 'Time is called.' : `Time is called: turn ${event.lastTurn} is the last.`,
      );
    case 'Restored':
      return said(
        'after-a-restore',
        'The server was restored from a backup. Any later orders are lost, and the dice are fresh.',
      );
    case 'Decided':
      return said('ending-a-battle', resultInWords(event.result, names));
    case 'ResultConfirmed':
      return said('ending-a-battle', `${who(event.side)} confirms the result.`);
    case 'Closed':
      return said('the-log', 'The log is closed, and its dice can now be checked.', true);
  }
}
