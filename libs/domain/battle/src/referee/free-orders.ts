import { refuse, type Refusal } from '../contract/refusal';
import type { Ruleset } from '../contract/ruleset';
import type { Seat } from '../contract/seats';
import type { Battle } from '../log/battle';
import { canonical } from '../log/canonical';
import { hasDice, playerOf, type Entry } from '../log/entry';
import { isInterruption } from '../log/tallies';
import type { CommonOrder, RefereeOrder } from './orders';

/** House values. A seat's allowance is `inARow`, and `forEachCombatant` more for each model and team that it has. */
export const FREE_ORDERS = { interruptions: 10, inARow: 20, forEachCombatant: 2, allowancesInATurn: 10 };

/** Each of these ends something, or answers somebody else, so none can make a loop. */
const NEVER_REFUSED = new Set<string>([
  'Answer',
  'AnswerTakeBack',
  'AnswerDraw',
  'WithdrawReaction',
  'Concede',
  'ConfirmResult',
  'EndBattle',
  'ClaimSeat',
  'KeepSeat',
] satisfies (CommonOrder | RefereeOrder)['type'][]);

function allowanceOf({ review, view }: Ruleset, battle: Battle, seat: Seat): number {
  const own = review
    .forces(view(battle.position.game, seat))
    .filter(({ side }) => side === seat || seat === 'umpire');
  return FREE_ORDERS.inARow + FREE_ORDERS.forEachCombatant * own.length;
}

function decisionOf(ruleset: Ruleset, { position }: Battle, seat: Seat): string {
  return canonical(ruleset.prompts(position.game).filter((each) => each.seat === seat && each.required));
}

function tooMany(what: string): Refusal {
  return refuse('too-many-free-orders', 'free-orders', `${what} Play must go on first.`);
}

/**
 * Refuses an entry that would keep a battle from going on. It looks at what the order does, never at what the
 * game calls it. These limits are not rules of the log: an entry that is stored is never held to them.
 */
export function limitFreeOrders(
  ruleset: Ruleset,
  before: Battle,
  entry: Entry,
  after: Battle,
): Refusal | undefined {
  const { seat } = entry;
  if (!seat || NEVER_REFUSED.has(entry.order.type)) return undefined;
  // Somebody who plays both sides holds up nobody, and a server's quotas bound their log.
  const { blue, red } = before.seats;
  if (blue && blue.person === red?.person) return undefined;
  const tally = before.tallies[seat];
  const { interruptions, inARow, allowancesInATurn } = FREE_ORDERS;
  if (
    tally.interruptions < interruptions &&
    tally.inARow < inARow &&
    tally.thisTurn < inARow * allowancesInATurn
  )
    return undefined;

  const allowance = allowanceOf(ruleset, before, seat);
  const side = playerOf(entry);
  const isInTurn = side !== undefined && before.waitingFor.includes(side);
  const hasSpentTurn = tally.thisTurn >= allowance * allowancesInATurn;
  const spentTurn = tooMany(`You have given ${tally.thisTurn} orders in this turn.`);
  // This comes before the dice are looked at, so that a refusal says nothing of them.
  if (hasSpentTurn && !isInTurn) return spentTurn;
  if (hasDice(entry) || (isInTurn && !after.waitingFor.includes(side))) return undefined;

  const isFree = !isInTurn || decisionOf(ruleset, before, seat) === decisionOf(ruleset, after, seat);
  const inARowRefusal = tooMany(`You have given ${tally.inARow} orders in a row that roll no die.`);
  // Orders can also change the decision and change it back.
  if (!isFree) return tally.inARow >= allowance * allowancesInATurn ? inARowRefusal : undefined;
  if (hasSpentTurn) return spentTurn;

  if (seat === 'umpire') return undefined;
  if (tally.interruptions >= interruptions && isInterruption(before, entry))
    return tooMany(`You have interrupted your opponent ${tally.interruptions} times in a row.`);
  return tally.inARow >= allowance ? inARowRefusal : undefined;
}
