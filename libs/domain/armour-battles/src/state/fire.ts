import { withoutPiece } from '@sandtable/battlefield';
import type { FireEvent, ForEach } from '../schemas/events';
import type { State } from '../schemas/state';
import { changedState } from './copies';
import {
  changed,
  withArmies,
  withArmy,
  withExposure,
  withGround,
  withMember,
  withTable,
  withNoUnit,
  withUnits,
} from './updates';

export const evolveFire: ForEach<FireEvent, State, State> = {
  FireDrawn: ({ unit }, state) =>
    changedState(state, {
      exposure: { unit, cause: 'fire', chances: null, declined: false },
    }),
  StandingOrdersConsulted: (_, state) => state,
  OpportunityOffered: ({ chances }, state) => withExposure(state, { chances }),
  FireHeld: (_, state) => withExposure(state, { chances: null, declined: true }),
  ExposureEnded: (_, state) =>
    changedState(withGround(withNoUnit(state, 'ambushing'), { route: null }), {
      exposure: null,
    }),
  AttackDeclared({ attack }, state) {
    const { activation } = state;
    const isGroupFire = activation && attack.kind === 'activation';
    return changedState(
      withExposure(withUnits(state, [attack.firer], { fired: true, ambushing: false }), {
        chances: null,
        declined: false,
      }),
      {
        activation: isGroupFire
          ? changed(activation, { firedAt: [...activation.firedAt, attack.target] })
          : activation,
        attacks: [...state.attacks, attack],
      },
    );
  },
  AttackRolled: ({ roll }, state) =>
    changedState(state, {
      attacks: state.attacks.map((attack, index) =>
        index === state.attacks.length - 1 ? changed(attack, { roll }) : attack,
      ),
    }),
  AttackResolved({ target, disruption, suppressed }, state) {
    const hurt = withUnits(state, [target], (unit) => ({
      disruption: unit.disruption + disruption,
      suppressed: unit.suppressed || suppressed,
    }));
    return changedState(suppressed ? withMember(hurt, target, { pinned: true }) : hurt, {
      attacks: state.attacks.slice(0, -1),
    });
  },
  UnitDispersed: ({ unit }, state) =>
    withTable(withUnits(state, [unit], { status: 'dispersed', suppressed: false }), (table) =>
      withoutPiece(table, unit),
    ),
  MoraleLost: ({ morale }, state) => withArmies(state, (_, side) => ({ morale: morale[side] })),
  CommandTested: ({ side, lost }, state) =>
    withArmy(state, side, ({ commandDice }) => ({ commandDice: commandDice - Number(lost) })),
  UnitRevealed({ unit, cause }, state) {
    const known = withUnits(state, [unit], { hidden: false, ambushing: cause === 'sprung' });
    // A unit that was not on offer before may now have a shot.
    return withExposure(known, { declined: false });
  },
};
