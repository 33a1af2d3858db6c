import { sideSchema, variant, type OfType } from '@sandtable/battle';
import { pointSchema, poseSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { bonusPolicySchema, missionKindSchema, namedEnum, namedObject, standingModeSchema } from './terms';
import { MOST_WAYPOINTS } from './order-defaults';

const id = z.string().max(60);
const unit = id.describe('One of your units.');
const battery = id.describe('One of your batteries.');
const option = (description: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(description);

const bonus = {
  wildDie: option('Spend a wild die for one more die.'),
  staffOrder: option('Spend a Staff Order for one more die.'),
};
const scoot = option('Shoot and Scoot: pull straight back after the shot.');
const staffOrders = z.int().min(0).max(3).default(0).describe("How much of the cost Staff Orders pay. The chain's dice pay the rest.");
const group = {
  leader: id.describe('The command unit.'),
  units: z.array(id).max(20).default([]).describe('The other units of the group.'),
  staffOrders,
  wildMove: option('Spend a wild die to count one movement die as a 6.'),
};

const deploymentSchema = namedObject('Deployment', 'How one unit is set up.', {
  unit,
  pose: poseSchema.optional().describe("Its place and facing. By default, the scenario's."),
  hidden: z.boolean().optional().describe('Whether it starts hidden. By default, as in the scenario if it can hide there.'),
});

const rallyBonusSchema = namedObject('RallyBonus', "Extra dice for one unit's rally.", { unit, ...bonus });

export const orderSchema = z.discriminatedUnion('type', [
  variant('Deploy', 'Set up your force and declare it ready.', {
    units: z.array(deploymentSchema).max(1000).default([]).describe('Changes to the default set-up.'),
  }),
  variant('MaintainMissions', 'After a Command Failure, keep these fire missions for a Staff Order each.', {
    batteries: z.array(id).max(20).default([]).describe('The batteries to keep firing. The others stop.'),
  }),
  variant('AdjustMission', 'In the Logistics Phase, move an Impact Marker up to 4 inches for a Staff Order.', {
    battery,
    to: pointSchema.optional().describe('Its new place. Left out on a real table.'),
  }),
  variant('EndLogistics', 'Let your batteries fire, and go on with the pulse.', {}),
  variant('PlayChain', 'Choose the Dice Chain for this pulse.', {
    face: z.int().min(2).max(6).describe('Every die with this face is played.'),
    sixes: z.int().min(0).max(40).default(0).describe('How many wild dice join a chain of another face.'),
  }),
  variant('Activate', 'Give a Command Group the order to Move and Fire.', {
    ...group,
    moves: z.int().min(0).max(3).default(1).describe('It costs a die for each move, and one with none.'),
  }),
  variant('CommitReserves', 'Bring a group on from your own edge, with a triple move for one die.', {
    ...group,
    at: pointSchema.optional().describe('It lines up on the edge nearest to this point; by default, the middle.'),
  }),
  variant('Disengage', 'Pull a group straight back, safe from opportunity fire.', {
    ...group,
    moves: z.int().min(1).max(3).default(1).describe('It costs a die for each move.'),
  }),
  variant('Rally', 'Rally a command unit and the units that you choose within 6 inches of it.', {
    leader: group.leader,
    units: z.array(id).max(100).optional().describe('The other units of the group. By default those with Disruption; a real table asks.'),
    staffOrders,
    bonuses: z.array(rallyBonusSchema).max(100).default([]).describe('Extra dice, by unit. Only one unit can have a wild die.'),
  }),
  variant('RemoveSuppression', "Remove one unit's suppression marker.", { unit, staffOrders }),
  variant('Restock', 'Turn dice of the chain into one Staff Order fewer than their number.', {
    dice: z.int().min(2).max(40).describe('How many dice. If all are 6s, the Staff Orders can be used at once, and need no room.'),
  }),
  variant('CallMission', 'Call for artillery or smoke, for a Staff Order.', {
    battery,
    kind: missionKindSchema.describe('Shells or smoke.'),
    at: pointSchema.optional().describe('Where the Impact Marker goes. Left out on a real table.'),
  }),
  variant('CancelMission', 'End a fire mission, at no cost.', { battery }),
  variant('EndPulse', 'End your pulse, discarding what is left of the chain.', {
    pass: z.boolean().optional().describe('Also give up the pulses that you could have this turn with Staff Orders alone.'),
  }),
  variant('Move', 'Move a unit of the active group. With no path it pivots, and the first time keeps its move.', {
    unit,
    path: z.array(pointSchema).max(MOST_WAYPOINTS).default([]).describe('Waypoints for its centre. None on a real table.'),
    facing: z.int().min(0).max(359).optional().describe('Its final facing. By default, as it drove.'),
    reversing: option('Drive backwards, at half speed.'),
    pivot: z.boolean().optional().describe('Only turn on the spot. A real table needs this, since it has no paths.'),
  }),
  variant('Fire', 'Fire a unit of the active group.', { unit, target: id.describe('An enemy unit.'), ...bonus, scoot }),
  variant('Withdraw', 'Pull back one unit of a disengaging group.', {
    unit,
    distance: z.int().min(0).optional().describe("One of the prompt's stops. By default, the whole way."),
  }),
  variant('Recover', 'Remove suppression that a unit took during this activation, so that it can fire.', {
    unit,
    using: namedEnum('BonusSource', 'What pays for it.', ['wildDie', 'staffOrder']).describe('What pays for it.'),
  }),
  variant('EndActivation', 'Finish with the active group.', {}),
  variant('OpportunityFire', 'Fire at the enemy unit that is moving or firing.', {
    unit,
    at: z.int().min(0).optional().describe("Which of this unit's chances to take. By default, the best."),
    ...bonus,
    scoot,
  }),
  variant('HoldFire', 'Take no more opportunity fire at this move or shot.', {}),
  variant('Confirm', 'On a real table, close your move or shot to opportunity fire.', {}),
  variant('Defend', 'Roll the Reaction Check of the unit that has been hit.', {
    ...bonus,
    breakOff: option('Break-Off: reverse one move for two more dice.'),
  }),
  variant('SetStandingOrder', 'Secretly tell units when to take opportunity fire without asking you.', {
    units: z.array(id).min(1).max(1000).describe('Some of your units.'),
    mode: standingModeSchema.describe('When they fire.'),
    within: z.int().min(1).max(100_000).optional().describe('For `within`: the range, in hundredths of an inch.'),
    zone: z.array(pointSchema).min(3).max(40).optional().describe('For `killZone`: its corners.'),
  }),
  variant('SetBonusPolicy', 'Secretly say what to add to your Reaction Checks without asking you.', {
    policy: bonusPolicySchema.describe('What to add.'),
  }),
  variant('DeclareSpotted', 'On a real table, own up to a hidden unit that the enemy has spotted.', { unit }),
]);

const anyUnit = id.describe('The unit.');

export const correctionSchema = z.discriminatedUnion('type', [
  variant('PlaceUnit', 'As the umpire, move a unit that is on the table.', {
    unit: anyUnit,
    pose: poseSchema.describe('Its place and facing.'),
  }),
  variant('SetMarkers', "As the umpire, change a unit's markers. What is left out stays as it is.", {
    unit: anyUnit,
    disruption: z.int().min(0).max(20).optional().describe('Its Disruption Points.'),
    suppressed: z.boolean().optional().describe('Its suppression marker.'),
    fired: z.boolean().optional().describe('Its fire marker.'),
  }),
  variant('SetHeadquarters', "As the umpire, change a side's totals. What is left out stays as it is.", {
    side: sideSchema.describe('The side.'),
    morale: z.int().min(0).max(1000).optional().describe('Its Army Morale.'),
    staffOrders: z.int().min(0).max(20).optional().describe('Its Staff Orders.'),
  }),
]);

export type Order = z.infer<typeof orderSchema>;
/** An order as a player may write it, with its defaults left out. */
export type OrderInput = z.input<typeof orderSchema>;
export type OrderOf<Type extends Order['type']> = OfType<Order, Type>;
export type Correction = z.infer<typeof correctionSchema>;
