import type { Plan } from '@sandtable/engine';
import type { ArmourBattles } from '../../ruleset';
import type { Order } from '../../schemas/orders';
import type { State } from '../../schemas/state';

const FREEING = 'a suppressed unit cannot fire or join a group, and saves only on 5s';

const PURPOSES: Partial<Record<Order['type'], string>> = {
  Deploy: 'each unit then starts with a way forward, or a field of fire',
  Move: 'units off the table can neither fire nor hold an objective',
  CommitReserves: 'units in reserve can neither fire nor hold an objective',
  Activate: 'nobody in that group can fire from where it stands, so the dice go on moving it',
  Disengage: 'nothing can fire at a unit while it disengages',
  Rally: 'Disruption stays until it is rallied off, and enough of it disperses a unit',
  RemoveSuppression: FREEING,
  Recover: FREEING,
  Restock: 'dice left in the chain are lost, but a Staff Order keeps, and can add a die to any shot or save',
  HoldFire: 'a unit fires only once a turn, and this shot is not worth that',
  AdjustMission: 'the battery fires at its marker, wherever the enemy has gone',
  CancelMission: 'that is free, and the battery can be called somewhere better from the next turn',
  EndLogistics: 'no shift of aim is worth a Staff Order',
  EndActivation: 'nobody left in the group has a move or a shot worth the risk',
  EndPulse: 'no order is worth more than leaving your units as they stand',
};

export function purpose(_: State, { orders: [order] }: Plan<ArmourBattles>): string | undefined {
  if (order.type === 'CallMission')
    return order.kind === 'smoke'
      ? 'smoke blocks sight for as long as the mission lasts'
      : 'shells ignore cover, and fall again in every turn for no more Staff Orders';
  if (order.type === 'MaintainMissions')
    return order.batteries.length > 0
      ? 'after a Command Failure a mission ends unless a Staff Order pays for it'
      : 'none of them is worth the Staff Order that it would cost';
  return PURPOSES[order.type];
}
