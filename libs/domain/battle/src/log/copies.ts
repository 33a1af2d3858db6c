// In Node 20 a spread that is followed by other fields gives each copy a layout of its own, which is slow to make and
// slow to read. So what every order changes is copied field by field.
import type { Game } from '../contract/ruleset';
import type { Battle, Position } from './battle';

export function changedBattle<G extends Game>(battle: Battle<G>, change: Partial<Battle<G>>): Battle<G> {
  const copy: Battle<G> = {
    seq: battle.seq,
    hash: battle.hash,
    at: battle.at,
    setup: battle.setup,
    seats: battle.seats,
    seatOffers: battle.seatOffers,
    phase: battle.phase,
    branching: battle.branching,
    startedAt: battle.startedAt,
    position: battle.position,
    waitingFor: battle.waitingFor,
    freeTakeBack: battle.freeTakeBack,
    undone: battle.undone,
    request: battle.request,
    reacting: battle.reacting,
    awayOrders: battle.awayOrders,
    tallies: battle.tallies,
    clockRules: battle.clockRules,
    timeLeft: battle.timeLeft,
    incrementsPaid: battle.incrementsPaid,
    lastTurn: battle.lastTurn,
    result: battle.result,
    unconfirmed: battle.unconfirmed,
    quietSince: battle.quietSince,
  };
  return Object.assign(copy, change);
}

export function changedPosition<G extends Game>(
  position: Position<G>,
  change: Partial<Position<G>>,
): Position<G> {
  const copy: Position<G> = {
    game: position.game,
    suspended: position.suspended,
    lastOrder: position.lastOrder,
    handOvers: position.handOvers,
    interrupter: position.interrupter,
  };
  return Object.assign(copy, change);
}
