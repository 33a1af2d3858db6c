import { refuse, type Refusal } from '../contract/refusal';
import type { Result } from '../contract/reports';
import type { Ruleset } from '../contract/ruleset';
import { bySide, opponentOf, type Seat, type Side } from '../contract/seats';
import type { OfType } from '../contract/shapes';
import type { Battle } from '../log/battle';
import { deadlineOf } from '../log/clock';
import type { LoggedEvent } from './events';
import type { CommonOrder } from './orders';

export type Decision = LoggedEvent[] | Refusal;

function nameOf(battle: Battle, side: Side): string {
  return battle.setup.scenario.sides[side].name;
}

function decided(result: Result): LoggedEvent[] {
  return [{ type: 'Decided', result, needsConfirmation: false }];
}

function drawn(ruleset: Ruleset, battle: Battle, reason: string): LoggedEvent[] {
  return decided({ winner: null, reason, scores: ruleset.outcome(battle.position.game).scores });
}

/** It scores as the worst defeat would, so that giving up never pays better than fighting on. */
function forfeited(ruleset: Ruleset, battle: Battle, loser: Side, reason: string): LoggedEvent[] {
  const scores = bySide((side) => (side === loser ? 0 : ruleset.topScore(battle.position.game, side)));
  return decided({ winner: opponentOf(loser), reason, scores });
}

/** Whether both players sit at one phone, typing in what happens on their table. */
function sharePhone({ seats: { blue, red }, setup }: Battle): boolean {
  return blue?.person === red?.person && (setup.table === 'real' || setup.dice === 'typed');
}

/** The entry before the seat's latest order; for the umpire or a shared phone, before anybody's. */
export function usualTakeBack(battle: Battle, seat: Seat): number | undefined {
  const { blue, red, umpire } = battle.position.lastOrder;
  const isAnybodys = seat === 'umpire' || sharePhone(battle);
  const last = isAnybodys ? Math.max(blue ?? 0, red ?? 0, umpire ?? 0) : battle.position.lastOrder[seat];
  return last ? last - 1 : undefined;
}

export function isFreeTakeBack(battle: Battle, side: Side, toSeq: number): boolean {
  // One phone could give the opponent's consent too, but not the umpire's.
  if (sharePhone(battle) && toSeq >= (battle.position.lastOrder.umpire ?? 0)) return true;
  return battle.freeTakeBack?.side === side && toSeq >= battle.freeTakeBack.toSeq;
}

export function takeBack(battle: Battle, seat: Seat, wanted: number | undefined): Decision {
  const latest = usualTakeBack(battle, seat);
  if (latest === undefined)
    return refuse('nothing-to-take-back', 'taking-back', 'There is no order to undo.');
  const toSeq = wanted ?? latest;
  const earliest = battle.startedAt ?? 0;
  if (toSeq < earliest || toSeq > latest) {
    const message = `Play can return to entries ${earliest} to ${latest}, not to entry ${toSeq}.`;
    return refuse('take-back-out-of-range', 'taking-back', message);
  }
  if (battle.undone.some(({ from, to }) => from <= toSeq && toSeq <= to)) {
    return refuse('already-taken-back', 'taking-back', `Entry ${toSeq} was itself taken back.`);
  }
  if (seat === 'umpire' || isFreeTakeBack(battle, seat, toSeq)) return [{ type: 'TakenBack', seat, toSeq }];
  if (battle.request)
    return refuse('request-open', 'taking-back', 'A request is already waiting for an answer.');
  return [{ type: 'TakeBackRequested', side: seat, toSeq }];
}

export function answerTakeBack(battle: Battle, side: Side, accept: boolean): Decision {
  const { request } = battle;
  if (request?.kind !== 'takeBack' || request.side === side) {
    return refuse('no-request', 'taking-back', 'Your opponent has not asked for a take-back.');
  }
  return [
    accept
      ? { type: 'TakenBack', seat: request.side, toSeq: request.toSeq }
      : { type: 'TakeBackDenied', side },
  ];
}

export function offerDraw(battle: Battle, side: Side): Decision {
  if (battle.request)
    return refuse('request-open', 'ending-a-battle', 'A request is already waiting for an answer.');
  return [{ type: 'DrawOffered', side }];
}

export function answerDraw(ruleset: Ruleset, battle: Battle, side: Side, accept: boolean): Decision {
  if (battle.request?.kind !== 'draw' || battle.request.side === side) {
    return refuse('no-request', 'ending-a-battle', 'Your opponent has not offered a draw.');
  }
  return accept ? drawn(ruleset, battle, 'The players agreed a draw.') : [{ type: 'DrawDeclined', side }];
}

export function concede(ruleset: Ruleset, battle: Battle, side: Side): Decision {
  return forfeited(ruleset, battle, side, `${nameOf(battle, side)} conceded.`);
}

export function confirmResult(battle: Battle, side: Side): Decision {
  if (battle.unconfirmed.includes(side)) return [{ type: 'ResultConfirmed', side }];
  return refuse('nothing-to-confirm', 'ending-a-battle', 'No result is waiting for your agreement.');
}

export function endBattle(
  ruleset: Ruleset,
  battle: Battle,
  { verdict }: OfType<CommonOrder, 'EndBattle'>,
): Decision {
  if (verdict === 'asItStands') {
    const { winner, scores } = ruleset.outcome(battle.position.game);
    return decided({ winner, reason: 'The umpire ended the battle on the score as it stood.', scores });
  }
  const reason = 'The umpire gave the result.';
  if (verdict === 'draw') return drawn(ruleset, battle, reason);
  return forfeited(ruleset, battle, opponentOf(verdict), reason);
}

export function timeOut(ruleset: Ruleset, battle: Battle, now: number): Decision {
  const deadline = deadlineOf(battle);
  const [late, alsoLate] = deadline && now >= deadline.at ? deadline.sides : [];
  if (!late) return refuse('time-remains', 'clocks', 'No clock has run out.');
  if (battle.result) {
    const reason = `${battle.result.reason} ${nameOf(battle, late)} did not confirm it in time, so it stands.`;
    return decided({ ...battle.result, reason });
  }
  if (alsoLate) return drawn(ruleset, battle, 'Both sides ran out of time.');
  return forfeited(ruleset, battle, late, `${nameOf(battle, late)} ran out of time.`);
}
