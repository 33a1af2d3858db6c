import type { Answer, Question } from '../contract/questions';
import type { Result } from '../contract/reports';
import type { Game } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import type { BySide, Seat, Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import type { Draw } from '../dice/stream';

/** Raised whenever `Battle` or the kernel's part of the fold changes: it discards snapshots. */
export const KERNEL_FOLD_VERSION = 8;

export type Phase = 'seating' | 'playing' | 'decided' | 'closed';

/** An order that stopped for a question, with all that it has been told and has rolled so far. */
export interface Suspended {
  side: Side;
  order: Typed;
  answers: Answer[];
  draws: Draw[];
  question: Question;
}

/** The part of a battle that a take-back restores. */
export interface Position<G extends Game = Game> {
  game: G['state'];
  suspended: Suspended | null;
  /** The entry of each side's latest order, and of the umpire's latest correction. */
  lastOrder: Record<Seat, number | null>;
  /** How often each side has passed the decision on. */
  handOvers: BySide<number>;
  /** The side that has taken the decision out of turn, until its opponent plays on. */
  interrupter: Side | null;
}

export type Request = { kind: 'takeBack'; side: Side; toSeq: number } | { kind: 'draw'; side: Side };

/** A taken seat that somebody else has offered again. From `opensAt`, the offer can be taken up. */
export interface SeatOffer {
  seat: Seat;
  opensAt: number;
}

/** A seat's entries, counted so that free orders can be limited. No take-back lowers them. */
export interface Tally {
  /** Since a die was rolled, or the opponent played or allowed a take-back. */
  inARow: number;
  /** Those among them that took the decision from the opponent, or asked something of them. */
  interruptions: number;
  thisTurn: number;
}

/** Where a fork left its parent. */
export interface Branching {
  /** The parent's entry that play goes on from, and that entry's hash. */
  parentSeq: number;
  parentHash: string;
  /** False when the parent's play had not begun by then. */
  underWay: boolean;
}

/** A battle as of one entry: plain JSON, and the fold of its log so far. */
export interface Battle<G extends Game = Game> {
  seq: number;
  hash: string;
  at: number;
  setup: Setup<G['scenario'], G['pack']>;
  seats: Record<Seat, { person: string; contribution: string } | null>;
  seatOffers: SeatOffer[];
  phase: Phase;
  /** Null unless it is a fork. */
  branching: Branching | null;
  /** The entry at which play began. */
  startedAt: number | null;
  position: Position<G>;
  waitingFor: Side[];
  /** How far back one side may go without asking. */
  freeTakeBack: { side: Side; toSeq: number } | null;
  /** The runs of entries that have been taken back, oldest first, each with both its ends. */
  undone: { from: number; to: number }[];
  request: Request | null;
  /** At a real table, the side that has stopped play to react. */
  reacting: Side | null;
  /** By matter, the choices that a side has made. A take-back leaves them. */
  awayOrders: BySide<Record<string, string>>;
  tallies: Record<Seat, Tally>;
  /** The version of the rules for clocks that it began under, and keeps: see `CLOCK_RULES`. */
  clockRules: number;
  /** Milliseconds left at the time of the entry. */
  timeLeft: BySide<number> | null;
  /** A hand-over that is taken back and played again earns no second increment. */
  incrementsPaid: BySide<number>;
  /** Set once time is called. A take-back leaves it. */
  lastTurn: number | null;
  result: Result | null;
  /** The sides that have yet to agree to the result. */
  unconfirmed: Side[];
  /** The time of the latest entry that was not about who holds a seat. */
  quietSince: number;
}
