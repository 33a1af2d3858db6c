import type { Plan } from '@sandtable/engine';
import type { PhoenixCommand } from '../../ruleset';
import type { View } from '../../schemas/view';

const MOVING = 'the coach rates that spot above this one, for its cover, its field of fire and the way ahead';
const WAITING =
  'a ragged interrupt comes once a turn, and a prepared one costs its CP, so this shot is not worth it';

/** By the plan's kind. */
const PURPOSES: Partial<Record<string, string>> = {
  Deploy: 'each unit then starts with a way forward, or a field of fire',
  MoveStrategically: 'a unit that is out of contact can march without spending CP',
  EndStrategicMovement: 'a unit that marches loses its CP, and cannot fire in that turn',
  advance: MOVING,
  rush: MOVING,
  charge: 'a blow in melee draws none in return',
  throw: 'a grenade can hurt everybody near its burst, and smoke blocks sight',
  fire: 'the CP is better spent on any shot than on none',
  stay: 'a figure who is prone or still in cover is harder to hit',
  Interrupt: 'an interrupt uses up no activation, and stops the enemy if it leaves them Shaken',
  HoldFire: WAITING,
  DeclineInterrupt: WAITING,
  Pass: 'it keeps the CP that it has, and nothing is worth spending them on yet',
  EndActivation: 'nothing more that it could do now is worth the risk',
  Brevet: 'a unit that has lost its leader needs another before it can act',
  TakeCommand: 'until then the unit can only make ragged interrupts',
  SelfRally: 'a leader must rally themselves before spending CP on anything else',
  SteadyUnit: 'the unit cannot act until it is steadied',
  RallyShaken: 'Shaken figures cannot move or aim, and one CP restores them all',
  RallyPanicked: 'a Panicked figure cannot move or aim, and a unit breaks when half of it is Panicked',
  Abandon: 'that costs no CP, though those left behind may straggle',
  Consolidate: 'one CP then buys an action for all of them',
  Detach: 'each part can then bank CP and go its own way',
  TakeCover: 'it is free, and cover or lying prone makes a figure harder to hit',
  StandFast: 'taking cover would give up ground, or a line of fire',
  AnswerMelee:
    'a blow is far likelier to hit a figure who tries to escape, though one who stands is held there',
};

export function purpose(_: View, { kind }: Plan<PhoenixCommand>): string | undefined {
  return PURPOSES[kind];
}
