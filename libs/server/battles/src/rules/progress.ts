import {
  deadlineOf,
  opponentOf,
  takeBackTargets,
  type Battle,
  type Entry,
  type Moment,
  type Phase,
  type Result,
  type Ruleset,
  type Seat,
  type Side,
} from '@sandtable/battle';

/** What lists show of a battle's state. */
export interface Progress {
  phase: Phase;
  moment: Moment;
  result: Result | null;
  lastTurn: number | null;
  /** Null until it has closed. */
  finalHash: string | null;
  /** Taken seats that are offered again. Left out when there are none. */
  offeredSeats?: Seat[];
}

/** The part of a battle's row that follows its log. */
export interface Listing {
  progress: Progress;
  /** When the server must act by itself: for a bot, or for a clock. */
  dueAt: Date | null;
}

export interface BotSeats {
  sides: Side[];
  paceMs: number;
}

/** After a take-back a bot waits this many paces, so that the player can go back further or act first. */
const PACES_AFTER_TAKE_BACK = 10;

export function isAskedOf(battle: Battle, side: Side): boolean {
  return battle.request?.side === opponentOf(side);
}

/** `entries` are those that have just led to this state. */
export function listingOf(
  ruleset: Ruleset,
  battle: Battle,
  bots: BotSeats,
  entries: readonly Entry[] = [],
): Listing {
  const { phase, result, position, waitingFor, lastTurn, hash, seatOffers } = battle;
  const paces = takeBackTargets(entries).length > 0 ? PACES_AFTER_TAKE_BACK : 1;
  const needsBot =
    phase === 'playing' && bots.sides.some((side) => waitingFor.includes(side) || isAskedOf(battle, side));
  const due = Math.min(
    needsBot ? battle.at + paces * bots.paceMs : Infinity,
    deadlineOf(battle)?.at ?? Infinity,
  );
  return {
    progress: {
      phase,
      result,
      lastTurn,
      moment: ruleset.moment(position.game),
      finalHash: phase === 'closed' ? hash : null,
      ...(seatOffers.length > 0 && { offeredSeats: seatOffers.map(({ seat }) => seat) }),
    },
    dueAt: due === Infinity ? null : new Date(due),
  };
}
