import { isRefusal, type Side } from '@sandtable/battle';
import { entersKillZone } from '../battlefield/watching';
import { shotValue } from '../odds/attack-odds';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { ShotChance } from '../schemas/terms';
import { ownUnit, repeatedIn, unitOf } from './forces';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';

/** Whether a standing order takes this shot. A hidden unit that has none springs at effective range. */
export function isTriggered(state: State, chance: ShotChance): boolean {
  const { standingOrder, profile } = unitOf(state, chance.unit);
  if (standingOrder?.mode === 'never') return false;
  if (standingOrder?.mode === 'killZone') return entersKillZone(state, chance);
  return (chance.aim?.range ?? Infinity) <= (standingOrder?.within ?? profile.effectiveRange);
}

export function earliest(chances: readonly ShotChance[]): ShotChance | undefined {
  return chances.reduce<ShotChance | undefined>(
    (first, chance) => (first && first.at <= chance.at ? first : chance),
    undefined,
  );
}

/** For each unit, the first place at which each different shot can be had, the most damaging first. */
export function bestFirst(state: State, target: Unit, sightings: readonly ShotChance[]): ShotChance[] {
  const distinct = new Map<string, { chance: ShotChance; value: number }>();
  for (const chance of sightings) {
    const { unit, aim } = chance;
    const key = [unit, aim?.band, aim?.onFlank, aim?.uphill, aim?.inCover].join();
    if (aim && !distinct.has(key))
      distinct.set(key, { chance, value: shotValue(unitOf(state, unit), target, aim) });
  }
  return [...distinct.values()].sort((a, b) => b.value - a.value).map(({ chance }) => chance);
}

export function setStandingOrder(
  play: Play,
  side: Side,
  { units, mode, within, zone }: OrderOf<'SetStandingOrder'>,
): Ruling {
  const hasTrigger = mode === 'within' || mode === 'killZone';
  const refusal =
    repeatedIn(units) ??
    units.map((id) => ownUnit(play.state, side, id)).find(isRefusal) ??
    (hasTrigger ? play.battlefield.cannotMeasureTriggers() : undefined);
  if (refusal) return refusal;
  if (mode === 'within' && within === undefined)
    return refuse('range-missing', 'standing-orders', 'Say within what range they are to fire.');
  if (mode === 'killZone' && !zone)
    return refuse('zone-missing', 'standing-orders', 'Give the corners of the kill zone.');
  const order = { mode, within: mode === 'within' ? (within ?? null) : null };
  return play.emit({
    type: 'StandingOrderSet',
    side,
    units,
    order,
    zone: mode === 'killZone' ? (zone ?? null) : null,
  });
}

export function setBonusPolicy(play: Play, side: Side, { policy }: OrderOf<'SetBonusPolicy'>): Ruling {
  return play.emit({ type: 'BonusPolicySet', side, policy });
}
