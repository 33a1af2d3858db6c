import type { Refusal } from '@sandtable/battle';
import { silentBattlefield } from '../battlefield/battlefield-for';
import type { Event } from '../schemas/events';
import type { Correction } from '../schemas/orders';
import type { State } from '../schemas/state';
import { evolve } from '../state/evolve';
import { unitOf } from './forces';
import { refuse } from './refusals';

/** Play does not run on after a correction, so what the new position shows is revealed with it. */
function withSightings(state: State, placed: Event): Event[] {
  const after = evolve(state, placed);
  const battlefield = silentBattlefield(after);
  const spotted = battlefield.spotted(after, [placed]).map((id) => unitOf(after, id));
  const sightings = battlefield
    .placements(after, spotted)
    .map(({ unit, pose }): Event => ({ type: 'UnitRevealed', unit, cause: 'spotted', pose }));
  return [placed, ...sightings];
}

export function correct(state: State, change: Correction): Event[] | Refusal {
  if (state.exposure || state.attacks.length > 0) {
    return refuse(
      'action-open',
      'umpires',
      'A move or a shot is being resolved: let it finish, or take it back.',
    );
  }
  if (change.type === 'SetHeadquarters') {
    const army = state.armies[change.side];
    const { morale = army.morale, staffOrders = army.staffOrders } = change;
    return [{ type: 'HeadquartersSet', side: change.side, morale, staffOrders }];
  }

  const unit = state.units.find(({ id, status }) => id === change.unit && status === 'onTable');
  if (!unit) return refuse('no-such-unit', 'umpires', `There is no unit "${change.unit}" on the table.`);
  if (state.turn === 0)
    return refuse('still-deploying', 'umpires', 'Units can be corrected once both sides have deployed.');
  if (change.type === 'PlaceUnit') {
    const placed: Event = { type: 'UnitPlaced', unit: unit.id, pose: change.pose };
    return silentBattlefield(state).cannotPlace(state, unit, change.pose) ?? withSightings(state, placed);
  }

  const { disruption = unit.disruption, suppressed = unit.suppressed, fired = unit.fired } = change;
  if (disruption >= unit.profile.cohesion) {
    return refuse(
      'beyond-cohesion',
      'umpires',
      `${unit.name} can carry ${unit.profile.cohesion - 1} Disruption Points at most, not ${disruption}.`,
    );
  }
  return [{ type: 'MarkersSet', unit: unit.id, disruption, suppressed, fired }];
}
