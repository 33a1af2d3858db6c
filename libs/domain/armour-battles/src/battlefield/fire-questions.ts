import { field, idsOf, opponentOf, type Ask, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { unitOf, unitsOnTable } from '../rules/forces';
import type { Event } from '../schemas/events';
import type { Battery, Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Aim, Band } from '../schemas/terms';
import { SPOTTING_RANGE } from './ground';
import { pickUnits } from './questions';

export function askAim(ask: Ask, firer: Unit, target: Unit): Aim {
  const { shortRange, effectiveRange, longRange, turret } = firer.profile;
  const bands: { value: Band; label: string }[] = [
    { value: 'short', label: `Short: up to ${formatInches(shortRange)}` },
    { value: 'effective', label: `Effective: up to ${formatInches(effectiveRange)}` },
    { value: 'long', label: `Long: up to ${formatInches(longRange)}` },
    { value: 'beyond', label: 'Out of range' },
  ];
  const replies = ask({
    seat: firer.side,
    title: `${firer.name} fires at ${target.name}`,
    hint: `Measure from hull to hull. Half of the target must show${turret ? '' : `, ahead of ${firer.name}, which has no turret`}.`,
    fields: [
      field.yesNo('inCover', 'In or behind light cover'),
      field.yesNo('onFlank', 'Flank or rear shot'),
      field.yesNo('uphill', 'Target is uphill'),
      field.oneOf('band', 'Range', bands, 'effective', { decisive: true }),
    ],
  });
  return {
    band: replies.choices('band')[0] as Band,
    range: null,
    bearing: null,
    onFlank: replies.yes('onFlank'),
    uphill: replies.yes('uphill'),
    inCover: replies.yes('inCover'),
  };
}

/** A side that may hide is always asked about its own units, so that the question betrays nothing. */
export function askUnderFire(ask: Ask, state: State, { id, side, name, radius }: Battery): string[] {
  const enemy = opponentOf(side);
  const askOf = (seat: Side, who: string, among: Unit[]): Unit[] =>
    pickUnits(ask, {
      seat,
      among,
      name: `under:${id}`,
      title: `${name} fires for effect`,
      label: `${who} any part within ${formatInches(radius)} of the Impact Marker?`,
    });
  const askOwn = (seat: Side): Unit[] => askOf(seat, 'Which of your units have', unitsOnTable(state, seat));
  const under = state.armies[enemy].mayHide
    ? [...askOwn(side), ...askOwn(enemy)]
    : askOf(side, 'Which units have', [...unitsOnTable(state, enemy), ...unitsOnTable(state, side)]);
  return idsOf(state.units).filter((each) => idsOf(under).includes(each));
}

/**
 * Players declare spotting between orders. A barrage leaves no such gap, and may force an enemy back
 * into sight of the hidden unit that it shells next.
 */
export function askSpotted(ask: Ask, state: State, soFar: readonly Event[]): string[] {
  const next = state.attacks.at(-1);
  const target = next && !next.roll && unitOf(state, next.target);
  if (!target || !target.hidden) return [];
  const hasEnemyMoved = soFar.some(
    (event) => event.type === 'UnitMoved' && unitOf(state, event.unit).side !== target.side,
  );
  if (!hasEnemyMoved) return [];
  const name = `spotted:${target.id}`;
  const label = `An enemy now sees it from ${formatInches(SPOTTING_RANGE)} or less`;
  const title = `Has ${target.name} been spotted?`;
  return ask({ seat: target.side, title, secret: true, fields: [field.yesNo(name, label)] }).yes(name)
    ? [target.id]
    : [];
}
