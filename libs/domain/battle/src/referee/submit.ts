import type { Question } from '../contract/questions';
import { isRefusal, type Refusal } from '../contract/refusal';
import type { Game, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { SIDES, type Side } from '../contract/seats';
import type { Typed } from '../contract/shapes';
import type { Battle, Branching } from '../log/battle';
import { commitmentTo, seal } from '../log/chain';
import { CLOCK_RULES } from '../log/clock';
import { storedEvent, type Entry, type StoredEvent } from '../log/entry';
import { applyEntry, applyEvents, stamped, type Earlier } from '../log/fold';
import { usualTakeBack } from './agreements';
import { withinLastTurn } from './calling-time';
import type { LoggedEvent } from './events';
import { limitFreeOrders } from './free-orders';
import type { CommonOrder } from './orders';
import { ruleOn, type Submission } from './rule-on';
import type { Ruling } from './run-order';

/** A battle as its referee holds it. */
export interface Refereed<G extends Game = Game> {
  ruleset: Ruleset<G>;
  battle: Battle<G>;
  secret: string;
  /** Asked only for the entry that `takeBackTarget` names. */
  earlier: Earlier<G>;
  /** Stands in for `seal`, for a caller who may have the sealed entry already. */
  seal?: typeof seal;
}

export interface Accepted<G extends Game = Game> {
  status: 'accepted';
  /** The order's entry, and after it the closing entry if it ended the battle. Store them together. */
  entries: Entry[];
  battle: Battle<G>;
}

export type Submitted<G extends Game = Game> =
  Accepted<G> | { status: 'refused'; refusal: Refusal } | { status: 'question'; question: Question };

const noEarlier = (): never => {
  throw new Error('The first entry has nothing before it.');
};

/** What a fork's first entry holds besides its setup. */
export interface ForkStart extends Branching {
  start: StoredEvent[];
}

export function openBattle<G extends Game>(
  ruleset: Ruleset<G>,
  setup: Setup<G['scenario'], G['pack']>,
  secret: string,
  at: number,
  fork?: ForkStart,
  clockRules = CLOCK_RULES,
): Accepted<G> {
  const created: LoggedEvent = {
    type: 'Created',
    setup,
    commitment: commitmentTo(secret),
    ...(setup.clock && clockRules > 1 && { clockRules }),
  };
  const events: LoggedEvent[] = fork
    ? [
        { ...created, start: fork.start },
        { type: 'Forked', parentSeq: fork.parentSeq, parentHash: fork.parentHash, underWay: fork.underWay },
      ]
    : [created];
  const entry = seal('', secret, {
    seq: 1,
    seat: null,
    at,
    order: { type: 'Create' },
    answers: [],
    draws: [],
    events: events.map((event) => storedEvent(ruleset.upcasts, event)),
    waitingFor: [],
  });
  return { status: 'accepted', entries: [entry], battle: applyEntry(ruleset, undefined, entry, noEarlier) };
}

/** The earlier entry that this order may return to, so that a store can load it beforehand. */
export function takeBackTarget(
  battle: Battle,
  { seat, order }: Pick<Submission, 'seat' | 'order'>,
): number | undefined {
  const common = order as CommonOrder;
  if (common.type === 'AnswerTakeBack' && battle.request?.kind === 'takeBack') return battle.request.toSeq;
  if (common.type !== 'TakeBack' || !seat) return undefined;
  const toSeq = common.toSeq ?? usualTakeBack(battle, seat);
  return toSeq !== undefined && toSeq <= battle.seq ? toSeq : undefined;
}

function whoIsAwaited(ruleset: Ruleset, battle: Battle): Side[] {
  if (battle.phase !== 'playing') return battle.unconfirmed;
  const { suspended, game } = battle.position;
  if (suspended) return [suspended.question.seat];
  if (battle.reacting) return [battle.reacting];
  const prompts = ruleset.prompts(game);
  return SIDES.filter((side) => prompts.some((prompt) => prompt.seat === side && prompt.required));
}

function endingOf(ruleset: Ruleset, battle: Battle): LoggedEvent[] {
  if (battle.phase !== 'playing') return [];
  const outcome = ruleset.outcome(battle.position.game);
  if (!outcome.over) return [];
  const { over, ...result } = outcome;
  return [{ type: 'Decided', result, needsConfirmation: battle.setup.table === 'real' }];
}

function record<G extends Game>(
  refereed: Refereed<G>,
  { seat, order, at }: Submission,
  ruling: Ruling,
): Accepted<G> {
  const { ruleset, battle, secret, earlier } = refereed;
  const { answers = [], draws = [] } = ruling;
  const events = withinLastTurn(ruleset, battle, ruling.events);
  const seq = battle.seq + 1;
  const draft = (all: Typed[]): Entry => {
    const stored = all.map((event) => storedEvent(ruleset.upcasts, event));
    return { seq, seat, at, order, answers, draws, events: stored, waitingFor: [], salt: '', hash: '' };
  };

  // Whether the battle is over, and whose decision is next, can be told only from the state afterwards.
  let content = draft(events);
  let after = applyEvents(ruleset, battle, content, events, earlier);
  const ending = endingOf(ruleset, after);
  if (ending.length > 0) {
    const all = [...events, ...ending];
    content = draft(all);
    after = applyEvents(ruleset, battle, content, all, earlier);
  }
  const waitingFor = whoIsAwaited(ruleset, after);
  const entry = (refereed.seal ?? seal)(battle.hash, secret, {
    seq,
    seat,
    at,
    order,
    answers,
    draws,
    events: content.events,
    waitingFor,
  });
  return { status: 'accepted', entries: [entry], battle: stamped(ruleset, after, battle, entry, earlier) };
}

/** Judges one order by the rules of the log alone, as verifying does. */
export function judge<G extends Game>(refereed: Refereed<G>, given: Submission): Submitted<G> {
  // A server's clock can be set back, and the same minutes must not be charged twice.
  const submission = { ...given, at: Math.max(given.at, refereed.battle.at) };
  const verdict = ruleOn(refereed.ruleset, refereed.battle, refereed.secret, submission);
  if (isRefusal(verdict)) return { status: 'refused', refusal: verdict };
  if ('question' in verdict) return { status: 'question', question: verdict.question };

  const accepted = record(refereed, submission, verdict);
  const { battle } = accepted;
  if (battle.phase !== 'decided' || battle.unconfirmed.length > 0) return accepted;
  const closing = judge({ ...refereed, battle }, { seat: null, order: { type: 'Close' }, at: submission.at });
  return closing.status === 'accepted'
    ? { ...closing, entries: [...accepted.entries, ...closing.entries] }
    : accepted;
}

/** Judges a new order. It changes nothing: the caller stores the entries and keeps the new battle. */
export function submit<G extends Game>(refereed: Refereed<G>, given: Submission): Submitted<G> {
  const judged = judge(refereed, given);
  if (judged.status !== 'accepted') return judged;
  const refusal = limitFreeOrders(
    refereed.ruleset,
    refereed.battle,
    judged.entries[0] as Entry,
    judged.battle,
  );
  return refusal ? { status: 'refused', refusal } : judged;
}
