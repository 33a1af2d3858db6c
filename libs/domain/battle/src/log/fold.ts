import type { Game, Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import { bySide, SIDES, type Side } from '../contract/seats';
import type { OfType, Typed } from '../contract/shapes';
import { givesDice } from '../referee/dice-questions';
import { isCommonEvent } from '../referee/event-kinds';
import type { LoggedEvent } from '../referee/events';
import type { Battle } from './battle';
import { quietSinceAfter, withClocks } from './clock';
import { changedBattle, changedPosition } from './copies';
import { currentEvent, playerOf, type Entry, type StoredEvent } from './entry';
import { NO_TALLIES, talliesAfter } from './tallies';

/** The battle as it stood at an earlier entry. Only a take-back asks for it. */
export type Earlier<G extends Game = Game> = (seq: number) => Battle<G>;

/** Hears each event, in today's shape, with the battle just after it. */
export type Witness<G extends Game = Game> = (event: Typed, battle: Battle<G>) => void;

function creationIn(first: Entry): OfType<LoggedEvent, 'Created'> {
  const [created] = first.events as Typed[];
  if (!created || !isCommonEvent(created) || created.type !== 'Created') {
    throw new Error('The log does not begin by creating a battle.');
  }
  return created;
}

export function setupOf(first: Entry): Setup {
  return creationIn(first).setup;
}

/** A fork's starting state, as the game's events that lead to it: unlike a state, those can be upcast. */
export function startOf(first: Entry): StoredEvent[] {
  return creationIn(first).start ?? [];
}

export function clockRulesOf(first: Entry): number {
  return creationIn(first).clockRules ?? 1;
}

function unopened<G extends Game>(ruleset: Ruleset<G>, first: Entry): Battle<G> {
  const setup = setupOf(first);
  const { clock } = setup;
  return {
    seq: 0,
    hash: '',
    at: first.at,
    setup,
    seats: { blue: null, red: null, umpire: null },
    seatOffers: [],
    phase: 'seating',
    branching: null,
    startedAt: null,
    position: {
      game: startOf(first).reduce(
        (game, event) => ruleset.evolve(game, currentEvent(ruleset.upcasts, event)),
        ruleset.initial(setup),
      ),
      suspended: null,
      lastOrder: { blue: null, red: null, umpire: null },
      handOvers: bySide(() => 0),
      interrupter: null,
    },
    waitingFor: [],
    freeTakeBack: null,
    undone: [],
    request: null,
    reacting: null,
    awayOrders: bySide(() => ({})),
    tallies: NO_TALLIES,
    clockRules: clockRulesOf(first),
    timeLeft: clock && bySide(() => clock.seconds * 1000),
    incrementsPaid: bySide(() => 0),
    lastTurn: null,
    result: null,
    unconfirmed: [],
    quietSince: first.at,
  };
}

function changeBy<G extends Game>(
  event: LoggedEvent,
  battle: Battle<G>,
  entry: Entry,
  earlier: Earlier<G>,
): Partial<Battle<G>> {
  switch (event.type) {
    case 'Created':
    case 'SeatKept':
    case 'Restored':
      // A holder may have kept their seat in the play that was lost.
      return { seatOffers: [] };
    case 'Forked': {
      const { type, ...branching } = event;
      return { branching };
    }
    case 'SeatClaimed':
      return {
        seats: { ...battle.seats, [event.seat]: { person: event.person, contribution: event.contribution } },
      };
    case 'SeatPassed': {
      const contribution = battle.seats[event.seat]?.contribution ?? '';
      return { seats: { ...battle.seats, [event.seat]: { person: event.person, contribution } } };
    }
    case 'SeatOffered': {
      const others = battle.seatOffers.filter(({ seat }) => seat !== event.seat);
      return { seatOffers: [...others, { seat: event.seat, opensAt: event.opensAt }] };
    }
    case 'Started':
      return { phase: 'playing', startedAt: entry.seq };
    case 'QuestionAsked': {
      const before = battle.position.suspended;
      const suspended = event.question && {
        side: before?.side ?? (entry.seat as Side),
        order: before?.order ?? entry.order,
        answers: [...(before?.answers ?? []), ...entry.answers],
        draws: [...(before?.draws ?? []), ...entry.draws],
        question: event.question,
      };
      return { position: { ...battle.position, suspended } };
    }
    case 'ReactionCalled':
      return { reacting: event.side, position: { ...battle.position, interrupter: event.side } };
    case 'ReactionWithdrawn':
      return { reacting: null };
    case 'TakeBackRequested':
      return { request: { kind: 'takeBack', side: event.side, toSeq: event.toSeq } };
    case 'DrawOffered':
      return { request: { kind: 'draw', side: event.side } };
    case 'TakeBackDenied':
    case 'DrawDeclined':
      return { request: null };
    case 'AwayOrderSet': {
      const chosen = { ...battle.awayOrders[event.side], [event.matter]: event.choice };
      return { awayOrders: { ...battle.awayOrders, [event.side]: chosen } };
    }
    case 'AwayOrderFollowed':
      return {};
    case 'TakenBack': {
      const free = battle.freeTakeBack;
      return {
        position: earlier(event.toSeq).position,
        freeTakeBack: free && event.toSeq > free.toSeq ? free : null,
        undone: [
          ...battle.undone.filter(({ to }) => to < event.toSeq),
          { from: event.toSeq + 1, to: entry.seq - 1 },
        ],
        phase: 'playing',
        request: null,
        reacting: null,
        result: null,
        unconfirmed: [],
      };
    }
    case 'Corrected': {
      const lastOrder = { ...battle.position.lastOrder, umpire: entry.seq };
      return {
        position: { ...battle.position, lastOrder },
        freeTakeBack: null,
        request: null,
        reacting: null,
      };
    }
    case 'TimeCalled':
      return { lastTurn: event.lastTurn ?? battle.lastTurn };
    case 'Decided':
      return {
        phase: 'decided',
        result: event.result,
        request: null,
        reacting: null,
        unconfirmed: event.needsConfirmation ? [...SIDES] : [],
      };
    case 'ResultConfirmed':
      return { unconfirmed: battle.unconfirmed.filter((side) => side !== event.side) };
    case 'Closed':
      return { phase: 'closed', request: null, seatOffers: [] };
  }
}

/** The bookkeeping that follows a side's move in the game itself. */
function afterPlay<G extends Game>(battle: Battle<G>, side: Side, entry: Entry, isFree: boolean): Battle<G> {
  const { position, freeTakeBack, request } = battle;
  // A suspended order's events are not in the log yet, but its question may have told of them.
  const stillSuspended = entry.events.some((event) => event.type === 'QuestionAsked');
  const run = freeTakeBack?.side === side ? freeTakeBack : { side, toSeq: entry.seq - 1 };
  return changedBattle(battle, {
    position: changedPosition(position, {
      suspended: stillSuspended ? position.suspended : null,
      lastOrder: { ...position.lastOrder, [side]: entry.seq },
    }),
    reacting: null,
    freeTakeBack: isFree && !stillSuspended ? run : null,
    request: request?.kind === 'draw' && request.side === side ? request : null,
  });
}

function rolledInTheOpen(entry: Entry): boolean {
  return (
    entry.draws.some((draw) => !draw.secret) || entry.answers.some((answer) => answer.replies.some(givesDice))
  );
}

/** Adds what an entry says besides its events. */
export function stamped<G extends Game>(
  ruleset: Ruleset<G>,
  after: Battle<G>,
  before: Battle<G>,
  entry: Entry,
  earlier: Earlier<G>,
): Battle<G> {
  const { seq, hash, at, waitingFor } = entry;
  // Whoever makes an entry from a seat has not lost it.
  const seatOffers = after.seatOffers.filter(({ seat }) => seat !== entry.seat);
  const isNewTurn = ruleset.moment(after.position.game).turn > ruleset.moment(before.position.game).turn;
  return changedBattle(withClocks(after, before, entry, earlier), {
    seq,
    hash,
    at,
    waitingFor,
    seatOffers,
    tallies: talliesAfter(before, entry, isNewTurn),
    quietSince: quietSinceAfter(before, entry),
  });
}

/** Folds one entry's stored events. It never runs `decide`, so a rules fix cannot change a past battle. */
export function applyEntry<G extends Game>(
  ruleset: Ruleset<G>,
  before: Battle<G> | undefined,
  entry: Entry,
  earlier: Earlier<G>,
  witness?: Witness<G>,
): Battle<G> {
  const start = before ?? unopened(ruleset, entry);
  const events = entry.events.map((stored) => currentEvent(ruleset.upcasts, stored));
  return stamped(
    ruleset,
    applyEvents(ruleset, start, entry, events, earlier, witness),
    start,
    entry,
    earlier,
  );
}

/** All of `applyEntry` but the stamp. `events` are the entry's, in today's shape. */
export function applyEvents<G extends Game>(
  ruleset: Ruleset<G>,
  before: Battle<G>,
  entry: Entry,
  events: Typed[],
  earlier: Earlier<G>,
  witness?: Witness<G>,
): Battle<G> {
  let battle = before;
  let isFree = !rolledInTheOpen(entry);

  let { game } = battle.position;
  // Most events change only the game, so the battle round it is copied only when somebody needs it.
  const upToDate = (): Battle<G> =>
    game === battle.position.game
      ? battle
      : (battle = changedBattle(battle, { position: changedPosition(battle.position, { game }) }));

  for (const event of events) {
    if (isCommonEvent(event)) {
      const now = upToDate();
      battle = changedBattle(now, changeBy(event, now, entry, earlier));
      game = battle.position.game;
      // The mover has seen how the other side answers.
      isFree &&= event.type !== 'AwayOrderFollowed';
    } else {
      game = ruleset.evolve(game, event);
      isFree &&= !ruleset.needsConsent(event, game);
    }
    witness?.(event, upToDate());
  }
  upToDate();

  const player = playerOf(entry);
  return player ? afterPlay(battle, player, entry, isFree) : battle;
}
