import { withPiece, withPose } from '@sandtable/battlefield';
import { unitOf } from '../rules/forces';
import type { ForEach, GroupEvent } from '../schemas/events';
import type { State } from '../schemas/state';
import { changedState } from './copies';
import { withExposure, withGround, withMember, withTable, withUnits } from './updates';

export const evolveGroups: ForEach<GroupEvent, State, State> = {
  ReservesEntered: ({ side, units, placements }, state) =>
    withTable(withUnits(state, units, { status: 'onTable' }), (table) =>
      placements.reduce(
        (filled, { unit: id, pose }) =>
          withPiece(filled, { id, side, base: unitOf(state, id).profile.base, pose }),
        table,
      ),
    ),
  GroupActivated: ({ order, units, moves, allowance }, state) =>
    changedState(
      withGround(withUnits(state, units, { activated: true }), ({ table }) => ({
        starts: table.pieces
          .filter(({ id }) => units.includes(id))
          .map(({ id, pose }) => ({ unit: id, pose })),
      })),
      {
        activation: {
          order,
          moves,
          allowance,
          firedAt: [],
          members: units.map((unit) => ({ unit, moved: false, pivoted: false, pinned: false })),
        },
      },
    ),
  MoveDeclared: ({ unit, route, scooting, keepsMove }, state) =>
    changedState(
      withGround(withMember(state, unit, keepsMove ? { pivoted: true } : { moved: true }), { route }),
      {
        exposure: { unit, cause: scooting ? 'scoot' : 'move', chances: null, declined: false },
      },
    ),
  UnitMoved({ unit, manner, track, rest }, state) {
    let after = track ? withTable(state, (table) => withPose(table, unit, track.pose)) : state;
    // An advance was counted when it was declared.
    if (manner !== 'advance') after = withMember(after, unit, { moved: true });
    if (state.exposure?.unit === unit) after = withGround(after, { route: rest });
    if (manner === 'disengage') return withUnits(after, [unit], { fired: true });
    return manner === 'breakOff' ? withUnits(after, [unit], { stoodDown: true }) : after;
  },
  RetreatRolled: (_, state) => state,
  MoveHalted: ({ by }, state) =>
    withGround(by === 'contact' ? withExposure(state, { declined: false }) : state, { route: null }),
  ActivationEnded: (_, state) => changedState(withGround(state, { starts: [] }), { activation: null }),
  GroupRallied: ({ units }, state) => withUnits(state, units, { stoodDown: true }),
  UnitRallied: ({ unit, removed }, state) =>
    withUnits(state, [unit], ({ disruption }) => ({ disruption: disruption - removed })),
  SuppressionRemoved: ({ unit }, state) => withUnits(state, [unit], { suppressed: false }),
};
