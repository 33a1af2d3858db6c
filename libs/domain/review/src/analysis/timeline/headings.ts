import {
  isCommonEvent,
  type Game,
  type RulesetOutline,
  type Side,
  type Topic,
  type Typed,
} from '@sandtable/battle';
import type { Cast } from './cast';

/** A pulse, an activation or another part of a turn. Two parts are one only if they are the same object. */
export interface Heading {
  turn: number;
  part: string | null;
  side: Side | null;
  unit: string | null;
}

const KERNEL_SEQUENCE = ['Created', 'SeatClaimed', 'Started', 'Decided', 'Closed'];

export function topicOf<G extends Game>(ruleset: RulesetOutline<G>, event: Typed): Topic {
  if (!isCommonEvent(event)) return ruleset.review.topic(event);
  if (event.type === 'AwayOrderSet' || event.type === 'AwayOrderFollowed')
    return { kind: 'command', about: [], side: event.side };
  const kind = KERNEL_SEQUENCE.includes(event.type) ? 'sequence' : 'referee';
  return { kind, about: [], side: 'side' in event ? event.side : undefined };
}

export function startOfTurn(turn: number): Heading {
  return { turn, part: null, side: null, unit: null };
}

/** The heading that an event comes under. A part that opens again at once, such as a run of waiting units, goes on. */
export function headingAfter(heading: Heading, { opens }: Topic): Heading {
  if (!opens) return heading;
  if ('turn' in opens) return startOfTurn(opens.turn);
  const { part, side = null, unit = null } = opens;
  const goesOn = part === heading.part && side === null && unit === null;
  return goesOn ? heading : { turn: heading.turn, part, side, unit };
}

export function turnTitle(turn: number): string {
  return turn === 0 ? 'Setting up' : `Turn ${turn}`;
}

export function partTitle({ part, side, unit }: Heading, cast: Cast): string | null {
  const owner = unit ? cast.name(unit) : side && cast.sides[side];
  return part && owner ? `${part}: ${owner}` : part;
}
