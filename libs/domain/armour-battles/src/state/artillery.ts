import { withoutSmoke, withSmoke, type Point } from '@sandtable/battlefield';
import { batteryOf } from '../rules/forces';
import type { ArtilleryEvent, ForEach } from '../schemas/events';
import type { Battery } from '../schemas/forces';
import type { State } from '../schemas/state';
import { withBattery, withGround, withPulse } from './updates';

function withMission(state: State, id: string, change: Partial<NonNullable<Battery['mission']>>): State {
  return withBattery(state, id, ({ mission }) => ({ mission: mission && { ...mission, ...change } }));
}

/** Moves a battery's Impact Marker and its smoke together; a null point takes both away. */
function withMarker(state: State, id: string, point: Point | null): State {
  const { mission, radius } = batteryOf(state, id);
  const isSmoking = mission?.kind === 'smoke' && mission.forEffect;
  return withGround(state, ({ impactMarkers, table }) => ({
    impactMarkers: [...impactMarkers.filter((marker) => marker.id !== id), ...(point ? [{ id, point }] : [])],
    table: point && isSmoking ? withSmoke(table, { id, centre: point, radius }) : withoutSmoke(table, id),
  }));
}

function attendedTo(state: State, battery: string): State {
  return withPulse(state, ({ batteriesToFire }) => ({
    batteriesToFire: batteriesToFire.filter((id) => id !== battery),
  }));
}

export const evolveArtillery: ForEach<ArtilleryEvent, State, State> = {
  MissionCalled: ({ battery, kind, marker }, state) =>
    withMarker(
      withBattery(state, battery, { mission: { kind, forEffect: false, lapsing: false } }),
      battery,
      marker,
    ),
  ResponseRolled: ({ battery }, state) => attendedTo(state, battery),
  FireForEffectBegan: ({ battery, marker }, state) =>
    withMarker(withMission(state, battery, { forEffect: true }), battery, marker),
  BarrageFell: ({ battery }, state) => attendedTo(state, battery),
  MissionAdjusted: ({ battery, marker }, state) => withMarker(state, battery, marker),
  MissionLapsing: ({ battery }, state) => withMission(state, battery, { lapsing: true }),
  MissionMaintained: ({ battery }, state) => withMission(state, battery, { lapsing: false }),
  MissionEnded: ({ battery }, state) =>
    withMarker(withBattery(state, battery, { mission: null, resting: true }), battery, null),
};
