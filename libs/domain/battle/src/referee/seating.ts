import { refuse, type Refusal } from '../contract/refusal';
import type { Ruleset } from '../contract/ruleset';
import { opponentOf, SIDES, type Seat } from '../contract/seats';
import type { OfType, Typed } from '../contract/shapes';
import type { Battle, SeatOffer } from '../log/battle';
import type { Decision } from './agreements';
import type { LoggedEvent } from './events';
import type { RefereeOrder } from './orders';

const SEAT_OPEN = refuse('seat-open', 'seats', 'Nobody has taken that seat.');
const NO_OFFER = refuse('no-offer', 'changing-hands', 'That seat is not on offer: its holder has kept it.');

export function offerOf(battle: Battle, seat: Seat): SeatOffer | undefined {
  return battle.seatOffers.find((offer) => offer.seat === seat);
}

function ifUmpireWouldPlay(battle: Battle, seat: Seat, person: string): Refusal | undefined {
  const rivals: readonly Seat[] = seat === 'umpire' ? SIDES : ['umpire'];
  return rivals.some((rival) => battle.seats[rival]?.person === person)
    ? refuse('umpire-holds-a-side', 'seats', 'The umpire cannot also play a side.')
    : undefined;
}

export function claimSeat(
  ruleset: Ruleset,
  battle: Battle,
  seat: Seat,
  order: OfType<RefereeOrder, 'ClaimSeat'>,
): Typed[] | Refusal {
  if (battle.seats[seat]) return refuse('seat-taken', 'seats', 'That seat is already taken.');
  const refusal = ifUmpireWouldPlay(battle, seat, order.person);
  if (refusal) return refusal;
  const claimed: LoggedEvent = { ...order, type: 'SeatClaimed', seat };
  const isLastSide = seat !== 'umpire' && battle.seats[opponentOf(seat)] !== null;
  if (!isLastSide) return [claimed];
  const opening = battle.branching?.underWay ? [] : ruleset.begin(battle.position.game);
  return [claimed, { type: 'Started' }, ...opening];
}

/** The seat keeps its share of the key to the dice, so passing it on changes no roll. */
export function passSeat(
  battle: Battle,
  seat: Seat,
  { person, how }: OfType<RefereeOrder, 'PassSeat'>,
  now: number,
): Decision {
  if (!battle.seats[seat]) return SEAT_OPEN;
  if (how === 'offeredAgain') {
    const offer = offerOf(battle, seat);
    if (!offer) return NO_OFFER;
    if (now < offer.opensAt) {
      return refuse('offer-not-open', 'changing-hands', "The seat's holder still has time to keep it.");
    }
  }
  return ifUmpireWouldPlay(battle, seat, person) ?? [{ type: 'SeatPassed', seat, how, person }];
}

/** An offer replaces one that would open later. */
export function offerSeat(
  battle: Battle,
  { seat, wait }: OfType<RefereeOrder, 'OfferSeat'>,
  now: number,
): Decision {
  if (!battle.seats[seat]) return SEAT_OPEN;
  const opensAt = now + wait;
  if ((offerOf(battle, seat)?.opensAt ?? Infinity) <= opensAt)
    return refuse('offer-open', 'changing-hands', 'That seat is already on offer.');
  return [{ type: 'SeatOffered', seat, opensAt }];
}

export function keepSeat(battle: Battle, seat: Seat): Decision {
  return offerOf(battle, seat) ? [{ type: 'SeatKept', seat }] : NO_OFFER;
}
