import { foldingOnce } from '@sandtable/battle';
import { withPose } from '@sandtable/battlefield';
import { dispatch } from '../schemas/dispatch';
import type { BookkeepingEvent, Event, ForEach } from '../schemas/events';
import type { State } from '../schemas/state';
import { evolveArtillery } from './artillery';
import { evolveFire } from './fire';
import { evolveGroups } from './groups';
import { evolveTurn } from './turn';
import { withArmy, withGround, withTable, withUnits } from './updates';

const evolveBookkeeping: ForEach<BookkeepingEvent, State, State> = {
  StandingOrderSet: ({ units, order, zone }, state) =>
    withGround(withUnits(state, units, { standingOrder: order }), ({ killZones }) => ({
      killZones: [
        ...killZones.filter(({ id }) => !units.includes(id)),
        ...(zone ? units.map((id) => ({ id, outline: zone })) : []),
      ],
    })),
  BonusPolicySet: ({ side, policy }, state) => withArmy(state, side, { bonusPolicy: policy }),
  UnitPlaced: ({ unit, pose }, state) => withTable(state, (table) => withPose(table, unit, pose)),
  MarkersSet: ({ unit, disruption, suppressed, fired }, state) =>
    withUnits(state, [unit], { disruption, suppressed, fired }),
  HeadquartersSet: ({ side, morale, staffOrders }, state) =>
    withArmy(state, side, (army) => ({
      morale,
      staffOrders,
      instantOrders: Math.min(army.instantOrders, staffOrders),
    })),
};

const EVOLVERS = { ...evolveTurn, ...evolveGroups, ...evolveFire, ...evolveArtillery, ...evolveBookkeeping };

export const evolve = foldingOnce((state: State, event: Event): State => dispatch(EVOLVERS, event, state));
