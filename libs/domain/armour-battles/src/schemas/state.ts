import { resultSchema, rollSchema, sideSchema } from '@sandtable/battle';
import { pointSchema, tableSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { armySchema, batterySchema, unitSchema } from './forces';
import {
  aimSchema, allowanceSchema, chanceSchema, count, faces, flag, groupOrderSchema, ids, length, namedEnum,
  namedObject, placementSchema, routeSchema, text,
} from './terms';

export const optionsSchema = z.strictObject({
  activationLimit: z
    .enum(['pulse', 'turn'])
    .default('pulse')
    .meta({ title: 'Activation limit', description: 'A unit can be activated once in each pulse, or once in each turn.' }),
  lossOfCommand: z
    .boolean()
    .default(false)
    .meta({ title: 'Loss of command', description: 'A loss that costs 3 Army Morale may also cost a Command Die.' }),
});

const markerSchema = namedObject('Marker', 'A marked spot.', {
  id: text('The battery or objective that it belongs to.'),
  point: pointSchema.describe('Where it is.'),
});

const zoneSchema = namedObject('Zone', 'An area of the table.', {
  id: text('The side or unit that it belongs to.'),
  outline: z.array(pointSchema).describe('Its corners.'),
});

const groundSchema = namedObject('Ground', 'Every position in a battle on a mapped table.', {
  table: tableSchema.describe('The terrain, the smoke and the models.'),
  deploymentZones: z.array(zoneSchema).describe('By side.'),
  killZones: z.array(zoneSchema).describe('By unit, for standing orders.'),
  impactMarkers: z.array(markerSchema).describe('By battery.'),
  objectiveMarkers: z.array(markerSchema).describe('By objective.'),
  starts: z.array(placementSchema).describe('Where the active group stood when it was activated.'),
  route: routeSchema.nullable().describe('The rest of a move that opportunity fire has interrupted.'),
});

const objectiveSchema = namedObject('Objective', 'A place worth holding.', {
  id: text('Its id.'),
  name: text('Its name.'),
  worth: count('The Army Morale that the other side counts as lost at the turn limit.'),
  holder: sideSchema.nullable().describe('Who took it last.'),
});

const pulseSchema = namedObject('Pulse', "One side's Command Pulse.", {
  number: count('From 1 in each turn.'),
  side: sideSchema.describe('Whose it is.'),
  step: namedEnum('PulseStep', 'How far a pulse has got.', ['logistics', 'chain', 'orders', 'ended']).describe('Its step.'),
  chain: faces('The dice of the played chain that are still unspent.'),
  batteriesToFire: ids('The batteries whose fire in this Logistics Phase is still to be resolved.'),
});

const memberSchema = namedObject('GroupMember', 'A unit of the active Command Group.', {
  unit: text('The unit.'),
  moved: flag('Whether it has had its move.'),
  pivoted: flag('Whether it has had the pivot that costs no move.'),
  pinned: flag('Whether it was suppressed during this activation.'),
});

const activationSchema = namedObject('Activation', 'The Command Group that is acting.', {
  order: groupOrderSchema.describe('Its order.'),
  moves: count('The moves ordered, from 0 to 3.'),
  allowance: allowanceSchema.nullable().describe('Null with no move, or when it could betray a hidden unit.'),
  members: z.array(memberSchema).describe('Its units.'),
  firedAt: ids('The enemy units that it has fired at.'),
});

const exposureSchema = namedObject('Exposure', 'A move or a shot that the enemy may answer with opportunity fire.', {
  unit: text('The unit that is moving or firing.'),
  cause: namedEnum('ExposureCause', 'What draws fire.', ['move', 'scoot', 'fire']).describe('What it is doing.'),
  chances: z.array(chanceSchema).nullable().describe('The shots on offer; null for the side under fire.'),
  declined: flag('Whether the other side has let its known shots pass.'),
});

export const attackSchema = namedObject('Attack', 'Fire that has been declared at one unit.', {
  side: sideSchema.describe('The side that fires.'),
  firer: text('The unit or battery.'),
  target: text('The unit under fire.'),
  kind: namedEnum('AttackKind', 'How an attack came about.', ['activation', 'opportunity', 'artillery']).describe('Its kind.'),
  aim: aimSchema.nullable().describe('Null for artillery.'),
  moves: count("The moves in the firer's order."),
  ambush: flag('Whether it comes from hiding.'),
  wildDie: flag('Whether a wild die was added.'),
  staffOrder: flag('Whether a Staff Order was added.'),
  scoot: flag('Whether the firer pulls back afterwards.'),
  replies: namedEnum('Replies', 'When an attack can be answered.', ['never', 'simultaneous', 'afterwards']).describe('When.'),
  roll: rollSchema.nullable().describe("The firer's dice, once they are rolled."),
});

const rallyBandSchema = namedObject('RallyBand', 'A line of the rally table.', {
  within: length('The greatest distance to the enemy; null on the last line').nullable(),
  target: count('The target number.'),
});

/** The referee's state and each viewer's have one shape, so bots and previews can use the rules' own functions. */
export const stateSchema = namedObject('View', 'An Armour Battles game, as far as one viewer knows it.', {
  turn: count('The turn; 0 during deployment.'),
  turnLimit: count('The last turn.'),
  oncePerTurn: flag('Whether a unit is activated once a turn, and not once a pulse.'),
  lossOfCommand: flag('Whether the optional loss of command is in play.'),
  rallyTable: z.array(rallyBandSchema).describe('Nearest first.'),
  armies: namedObject('Armies', 'Both headquarters.', {
    blue: armySchema.describe('The blue side.'),
    red: armySchema.describe('The red side.'),
  }).describe('Both headquarters.'),
  units: z.array(unitSchema).describe('Every unit that the viewer knows of.'),
  batteries: z.array(batterySchema).describe("Both sides' artillery."),
  objectives: z.array(objectiveSchema).describe('The places worth holding.'),
  ground: groundSchema.nullable().describe('Null on a real table.'),
  firstSide: sideSchema.nullable().describe('Who has the first pulse of this turn; null if both sides failed.'),
  pulse: pulseSchema.nullable().describe('Null before the first pulse of a turn.'),
  activation: activationSchema.nullable().describe('Null between Command Groups.'),
  exposure: exposureSchema.nullable().describe('The move or shot that is open to opportunity fire.'),
  attacks: z.array(attackSchema).describe('Unresolved fire. The last is resolved first.'),
  ending: resultSchema.nullable().describe('Null until the game is over.'),
});

export type State = z.infer<typeof stateSchema>;
export type Ground = z.infer<typeof groundSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Pulse = z.infer<typeof pulseSchema>;
export type Member = z.infer<typeof memberSchema>;
export type Activation = z.infer<typeof activationSchema>;
export type Exposure = z.infer<typeof exposureSchema>;
export type Attack = z.infer<typeof attackSchema>;
