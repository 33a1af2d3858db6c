import { counted, listed } from '@sandtable/battle';
import { bearingTo } from '@sandtable/battlefield';
import { LONGEST_ADJUSTMENT } from '../rules/artillery';
import { batteryOf, unitOf } from '../rules/forces';
import type { Event, EventOf } from '../schemas/events';
import type { State } from '../schemas/state';
import { nameOf } from './narrate';
import { roughly } from './phrases';

const DEGREES_IN_AN_HOUR = 30;
const GOING_BACK = 'paying for hedges and slow ground';

function setOff({ unit, scooting, limit }: EventOf<'MoveDeclared'>, state: State): string {
  const name = nameOf(state, unit);
  if (!limit) return `Pivot ${name} on the spot.`;
  return scooting
    ? `Reverse ${name} ${roughly(limit)}, straight back, ${GOING_BACK}.`
    : `Move ${name} up to ${roughly(limit)}.`;
}

function retreat({ unit, manner, distance, forcedBy }: EventOf<'UnitMoved'>, state: State): string {
  const [name, far] = [nameOf(state, unit), roughly(distance)];
  if (manner === 'disengage')
    return `Pull ${name} straight back ${far}, ${GOING_BACK}, or halt it in cover on the way. Then face it to the nearest enemy.`;
  if (!forcedBy) return `Reverse ${name} ${far}, straight back, ${GOING_BACK}.`;
  const isShelled = state.batteries.some(({ id }) => id === forcedBy);
  const way = isShelled ? 'toward its own table edge' : `straight away from ${nameOf(state, forcedBy)}`;
  return `${name} must fall back ${far}, ${way}, keeping its facing.`;
}

function markers(
  { target, disruption, suppressed }: EventOf<'AttackResolved'>,
  state: State,
): string | undefined {
  const unit = unitOf(state, target);
  if (unit.disruption >= unit.profile.cohesion || (disruption === 0 && !suppressed)) return undefined;
  const marks = [
    disruption > 0 &&
      `${counted(unit.disruption, 'Disruption Point')}${unit.disruption > disruption ? ' in all' : ''}`,
    suppressed && 'a suppression marker',
  ].filter((mark) => mark !== false);
  const isHalted = suppressed && state.exposure?.unit === target && state.exposure.cause !== 'fire';
  return `Mark ${unit.name} with ${listed(marks)}.${isHalted ? ' Its move ends where it was hit.' : ''}`;
}

/** A real table has no compass, so the direction is given as the caller sees it from their own edge. */
function drift({ battery, deviation, bearing }: EventOf<'FireForEffectBegan'>, state: State): string {
  const { side, mission, radius } = batteryOf(state, battery);
  const { edge, name } = state.armies[side];
  const fromAhead = (bearing - bearingTo(edge) + 540) % 360;
  const hour = Math.round(fromAhead / DEGREES_IN_AN_HOUR) % 12 || 12;
  const marker =
    deviation === 0
      ? 'Leave the Impact Marker where it is.'
      : `Move the Impact Marker ${roughly(deviation)} toward ${hour} o'clock (${fromAhead}°), as seen from the table edge of ${name}.`;
  return mission?.kind === 'smoke' ? `${marker} Lay smoke for ${roughly(radius)} all round it.` : marker;
}

/** What the players must do on a real table because of an event. `state` is from just after it. */
export function instruct(event: Event, state: State): string | undefined {
  const name = (id: string): string => nameOf(state, id);
  switch (event.type) {
    case 'ReservesEntered':
      return `Line up ${listed(event.units.map(name))} on the table edge of ${state.armies[event.side].name}.`;
    case 'MoveDeclared':
      return setOff(event, state);
    case 'UnitMoved':
      return retreat(event, state);
    case 'AttackResolved':
      return markers(event, state);
    case 'UnitDispersed':
      return `Take ${name(event.unit)} off the table.`;
    case 'UnitRevealed':
      return `Put ${name(event.unit)} on the table where it was hiding.`;
    case 'UnitRallied':
      return event.removed > 0
        ? `Take ${counted(event.removed, 'Disruption Point')} off ${name(event.unit)}.`
        : undefined;
    case 'SuppressionRemoved':
      return `Take the suppression marker off ${name(event.unit)}.`;
    case 'FireForEffectBegan':
      return drift(event, state);
    case 'MissionAdjusted':
      return `Move the Impact Marker of ${name(event.battery)} up to ${roughly(LONGEST_ADJUSTMENT)}, to a spot that an unsuppressed unit of its side can see.`;
    case 'MissionEnded':
      return `Take away the Impact Marker of ${name(event.battery)}, with any smoke.`;
    case 'TurnEnded':
      return 'Take off all fire markers.';
    default:
      return undefined;
  }
}
