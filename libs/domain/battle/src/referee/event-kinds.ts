import type { Typed } from '../contract/shapes';
import type { CommonEvent, LoggedEvent } from './events';

/** Written out, so that a page can tell them apart without the schemas. */
const IS_COMMON: Record<CommonEvent['type'], true> = {
  Created: true,
  Forked: true,
  SeatClaimed: true,
  SeatPassed: true,
  SeatOffered: true,
  SeatKept: true,
  Started: true,
  QuestionAsked: true,
  ReactionCalled: true,
  ReactionWithdrawn: true,
  TakeBackRequested: true,
  TakeBackDenied: true,
  TakenBack: true,
  DrawOffered: true,
  DrawDeclined: true,
  AwayOrderSet: true,
  AwayOrderFollowed: true,
  Corrected: true,
  TimeCalled: true,
  Restored: true,
  Decided: true,
  ResultConfirmed: true,
  Closed: true,
};

export function isCommonEvent(event: Typed): event is LoggedEvent {
  return Object.hasOwn(IS_COMMON, event.type);
}

const LASTING: CommonEvent['type'][] = [
  'SeatClaimed',
  'SeatPassed',
  'SeatOffered',
  'SeatKept',
  'AwayOrderSet',
  'TimeCalled',
  'Restored',
];

/** Whether an event still stands when play returns to before it. */
export function outlastsTakeBacks(event: Typed): boolean {
  return isCommonEvent(event) && LASTING.includes(event.type);
}
