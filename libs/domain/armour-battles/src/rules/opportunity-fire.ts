import { isRefusal, listed, opponentOf, type Side } from '@sandtable/battle';
import type { Watch } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { Exposure, State } from '../schemas/state';
import type { ShotChance } from '../schemas/terms';
import { cannotScoot, cannotShoot } from './activation';
import { declareShot } from './direct-fire';
import { ownUnit, unitOf, unitsOnTable } from './forces';
import { unhide } from './hidden-units';
import { bonusCost, cannotPay } from './payment';
import type { Play, Ruling } from './play';
import { NO_BONUS, type Bonus } from './pools';
import { refuse } from './refusals';
import { bestFirst, earliest, isTriggered } from './standing-orders';

function exposureIn({ exposure }: State): Exposure {
  if (!exposure) throw new Error('Nothing is open to opportunity fire.');
  return exposure;
}

function watchersOf(state: State, { unit }: Exposure): Unit[] {
  return unitsOnTable(state, opponentOf(unitOf(state, unit).side)).filter((each) => !cannotShoot(each));
}

/** Moves the exposed unit on along its route. What it spots on the way does not depend on who fires. */
function advanceTo(play: Play, at: number): void {
  const { unit, cause } = exposureIn(play.state);
  const progress = play.battlefield.progress(play.state, play.unit(unit), at);
  if (!progress) return;
  const { spotted, ...movement } = progress;
  play.emit({ type: 'UnitMoved', unit, manner: cause === 'scoot' ? 'scoot' : 'advance', ...movement });
  for (const id of spotted) unhide(play, id, 'spotted');
}

function takeShot(
  play: Play,
  { unit: firer, at, aim }: ShotChance,
  extras: Bonus & { scoot: boolean },
): void {
  const { wildDie, staffOrder, scoot } = extras;
  const target = exposureIn(play.state).unit;
  advanceTo(play, at);
  declareShot(play, {
    firer,
    target,
    kind: 'opportunity',
    aim,
    moves: 0,
    wildDie,
    staffOrder,
    scoot,
    replies: 'never',
  });
}

function close(play: Play): undefined {
  return play.emit({ type: 'ExposureEnded', unit: exposureIn(play.state).unit });
}

/** The first place where the move must stop for something that the mover could not know of. */
function ambushIn(state: State, watch: Watch): ShotChance | undefined {
  return earliest(
    watch.sightings.filter((chance) => unitOf(state, chance.unit).hidden && isTriggered(state, chance)),
  );
}

/** Nobody has fired, or will: the move goes on until an ambush, a hidden unit in the way, or its end. */
function carryOn(play: Play, watch: Watch): void {
  const ambush = ambushIn(play.state, watch);
  if (ambush) {
    const springing = watch.sightings.filter(
      (chance) => chance.at === ambush.at && isTriggered(play.state, chance),
    );
    // One that has let the mover come near enough to spot it is no longer lying in ambush.
    for (const { unit } of springing)
      unhide(play, unit, watch.spotsBefore(play.unit(unit), ambush.at) ? 'spotted' : 'sprung');
    advanceTo(play, ambush.at);
    return;
  }
  advanceTo(play, watch.end);
  if (watch.contact) {
    unhide(play, watch.contact, 'spotted');
    play.emit({ type: 'MoveHalted', unit: exposureIn(play.state).unit, by: 'contact' });
  } else {
    close(play);
  }
}

function asksFirst({ ambushing, standingOrder }: Unit): boolean {
  return ambushing || standingOrder?.mode === 'ask';
}

function watchOver({ state, battlefield }: Play, exposure: Exposure): Watch | undefined {
  const hasDeclined = (unit: Unit): boolean => exposure.declined && !unit.hidden && asksFirst(unit);
  const watchers = watchersOf(state, exposure).filter((unit) => !hasDeclined(unit));
  return battlefield.watch(state, unitOf(state, exposure.unit), watchers);
}

/** When the battlefield cannot tell who sees what, the move stays open while any unit might fire. */
function offerToAllWatchers(play: Play, side: Side): void {
  const { state } = play;
  const watchers = watchersOf(state, exposureIn(state));
  const chances = watchers
    .filter(({ standingOrder }) => standingOrder?.mode !== 'never')
    .map(({ id }) => ({ unit: id, at: 0, pose: null, aim: null }));
  if (watchers.length > 0) play.emit({ type: 'StandingOrdersConsulted', side });
  if (chances.length > 0 || state.armies[side].mayHide)
    play.emit({ type: 'OpportunityOffered', side, chances });
  else close(play);
}

/** Takes an open move or shot one step further. False when it must wait for a player. */
export function advanceExposure(play: Play, exposure: Exposure): boolean {
  if (exposure.chances) return false;
  const target = play.unit(exposure.unit);
  const watch = target.status === 'onTable' && watchOver(play, exposure);
  if (watch) react(play, target, watch);
  else if (watch === false) close(play);
  else offerToAllWatchers(play, opponentOf(target.side));
  return true;
}

function react(play: Play, target: Unit, watch: Watch): void {
  const { state } = play;
  const side = opponentOf(target.side);
  const horizon = ambushIn(state, watch)?.at ?? watch.end;
  const known = watch.sightings.filter(
    (chance) => chance.at <= horizon && !unitOf(state, chance.unit).hidden,
  );
  const asks = ({ unit }: ShotChance): boolean => asksFirst(play.unit(unit));
  const automatic = earliest(known.filter((chance) => !asks(chance) && isTriggered(state, chance)));
  const offered = known.filter((chance) => asks(chance) && chance.at <= (automatic?.at ?? horizon));

  if (known.length > 0) play.emit({ type: 'StandingOrdersConsulted', side });
  if (offered.length > 0)
    play.emit({ type: 'OpportunityOffered', side, chances: bestFirst(state, target, offered) });
  else if (automatic) takeShot(play, automatic, { ...NO_BONUS, scoot: false });
  else carryOn(play, watch);
}

export function opportunityFire(play: Play, side: Side, order: OrderOf<'OpportunityFire'>): Ruling {
  const { state } = play;
  const unit = ownUnit(state, side, order.unit);
  if (isRefusal(unit)) return unit;
  const refusal = cannotShoot(unit) ?? cannotPay(state, side, bonusCost(order));
  if (refusal) return refusal;

  const exposure = exposureIn(state);
  const target = play.unit(exposure.unit);
  const chances = exposure.chances?.filter((each) => each.unit === unit.id) ?? [];
  if (chances.length === 0)
    return refuse(
      'no-opportunity',
      'opportunity-fire',
      `${unit.name} has no shot on offer at ${target.name}.`,
    );
  const chance = chances.find(({ at }) => at === (order.at ?? at));
  if (!chance) {
    return refuse(
      'no-opportunity',
      'opportunity-fire',
      `${unit.name} has chances at ${listed(chances.map(({ at }) => at))}, not at ${order.at}.`,
    );
  }
  const aim =
    (order.scoot ? cannotScoot(state, play.battlefield, unit) : undefined) ??
    chance.aim ??
    play.battlefield.aim(state, unit, target);
  if (isRefusal(aim)) return aim;
  takeShot(play, { ...chance, aim }, order);
  return undefined;
}

export function holdFire(play: Play, side: Side): Ruling {
  const units = [...new Set(exposureIn(play.state).chances?.map(({ unit }) => unit))];
  if (!play.battlefield.confirmsMoves) return play.emit({ type: 'FireHeld', side, units });
  play.emit({ type: 'FireHeld', side, units: [] });
  return close(play);
}

export function confirm(play: Play): Ruling {
  return close(play);
}
