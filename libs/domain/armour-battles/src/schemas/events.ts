import { resultSchema, rollSchema, scoresSchema, sideSchema, variant, type OfType } from '@sandtable/battle';
import { pointSchema, poseSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { standingOrderSchema } from './forces';
import { attackSchema } from './state';
import { allowanceSchema, bonusPolicySchema, chanceSchema, count, faces, flag, groupOrderSchema, ids, length, missionKindSchema, namedEnum, placementSchema, routeSchema, text, trackSchema } from './terms';

const side = sideSchema.describe('The side.');
const unit = text('The unit.');
const battery = text('The battery.');
const roll = rollSchema.describe('The dice.');
const opposed = rollSchema.describe('The opposing dice.');
const placements = z.array(placementSchema).describe('Where units stand. Empty on a real table.');
const marker = pointSchema.nullable().describe('Where the Impact Marker now is; null on a real table.');

const turnEvents = [
  variant('ArmiesMustered', 'Each side was given its Army Morale.', { morale: scoresSchema.describe('By side.') }),
  variant('Deployed', 'A side finished its set-up, which the other does not see yet.', {
    side,
    placements,
    hidden: ids('The units that start hidden.'),
  }),
  variant('BattleJoined', 'Both sides are set up, and see what is not hidden.', { placements }),
  variant('TurnBegan', 'A turn began.', { turn: count('Its number.') }),
  variant('CommandRolled', 'A side rolled its Command Dice.', {
    side,
    roll,
    kept: faces('The dice that are not 1s.'),
    failed: flag('Whether it is a Command Failure.'),
  }),
  variant('CommandTied', 'The rolls were alike, so both are made again.', {}),
  variant('WildDiceGained', "A side took its opponent's 1s as wild dice.", { side, dice: count('How many.') }),
  variant('InitiativeSettled', 'The order of pulses was settled.', {
    first: sideSchema.nullable().describe('Null when both sides failed, and the turn is lost.'),
  }),
  variant('PulseBegan', 'A Command Pulse began.', {
    side,
    number: count('From 1 in each turn.'),
    logistics: flag('Whether it opens with fire missions to attend to.'),
    refreshed: flag('Whether units that acted in an earlier pulse can be activated again.'),
  }),
  variant('LogisticsEnded', 'A side let its batteries fire.', { side, missions: ids('The batteries.') }),
  variant('ChainPlayed', 'A side chose its Dice Chain.', { side, dice: faces('The chain. Empty if it had no dice.') }),
  variant('CommandSpent', 'A side paid for something.', {
    side,
    purpose: text('What for, such as "a double move".'),
    fromChain: faces('Dice from the played chain.'),
    fromPool: faces('Wild dice that had not been played.'),
    staffOrders: count('Staff Orders.'),
  }),
  variant('StaffRestocked', 'A side gained Staff Orders.', {
    side,
    gained: count('How many.'),
    instant: flag('Whether they can be used this turn.'),
  }),
  variant('StaffOrdersLapsed', 'Instant Staff Orders went unused, and there was no room to store them.', { side, lost: count('How many.') }),
  variant('PulseEnded', 'A Command Pulse ended.', {
    side,
    discarded: faces('The dice of the chain that went unused.'),
    passed: flag('Whether the side wants no pulse without dice for the rest of the turn.').optional(),
  }),
  variant('ObjectiveTaken', 'An objective changed hands.', { side, objective: text('The objective.') }),
  variant('TurnEnded', 'A turn ended, and fire markers came off.', { turn: count('Its number.') }),
  variant('GameEnded', 'The game is over.', { result: resultSchema.describe('Who won, and why.') }),
] as const;

const groupEvents = [
  variant('ReservesEntered', 'Reserves lined up on their edge.', { side, units: ids('The units.'), placements }),
  variant('GroupActivated', 'A Command Group was given an order.', {
    side,
    order: groupOrderSchema.describe('The order.'),
    units: ids('Its units that the viewer knows of, the command unit first.'),
    moves: count('The moves ordered.'),
    roll: rollSchema.nullable().describe('The movement dice; null with no move.'),
    allowance: allowanceSchema.nullable().describe('Null with no move, or when it could betray a hidden unit.'),
  }),
  variant('MoveDeclared', 'A unit set off, open to opportunity fire.', {
    unit,
    route: routeSchema.nullable().describe('Null on a real table.'),
    scooting: flag('Whether it is pulling back after its shot.'),
    limit: length('How far it may go over open ground').nullable(),
    keepsMove: flag('Whether this is a pivot that does not use up its move.').optional(),
  }),
  variant('UnitMoved', 'A unit changed its place or facing.', {
    unit,
    manner: namedEnum('MoveManner', 'Why a unit moved.', ['advance', 'disengage', 'forcedBack', 'breakOff', 'scoot']).describe('Why.'),
    distance: length('How far it went; on a real table, how far it is to go'),
    track: trackSchema.nullable().describe('Null on a real table.'),
    forcedBy: text('On a real table, the unit or battery that forced it back.').optional(),
    rest: routeSchema.nullable().describe('What is left of a move that is still open.'),
  }),
  variant('RetreatRolled', 'Dice were rolled for a unit that breaks off, scoots or is forced back.', { unit, roll }),
  variant('MoveHalted', 'A move was cut short.', {
    unit,
    by: namedEnum('HaltCause', 'What stops a move.', ['fire', 'contact']).describe('What stopped it.'),
  }),
  variant('ActivationEnded', 'A Command Group finished.', { side, unfired: ids('Its units that had a shot in range and did not take it.') }),
  variant('GroupRallied', 'A group was ordered to rally.', { side, units: ids('Its units that the viewer knows of.') }),
  variant('UnitRallied', 'A unit tried to rally.', { unit, roll, opposed, removed: count('Disruption Points removed.') }),
  variant('SuppressionRemoved', 'A suppression marker came off.', { unit }),
] as const;

const fireEvents = [
  variant('FireDrawn', "A unit's shot laid it open to opportunity fire.", { unit }),
  variant('StandingOrdersConsulted', 'A side had a shot, so its standing orders decide whether it is asked. Only that side is told.', { side }),
  variant('OpportunityOffered', 'A side has opportunity fire to decide on. Only that side is told.', {
    side,
    chances: z.array(chanceSchema).describe('The shots on offer.'),
  }),
  variant('FireHeld', 'A side let opportunity fire pass.', { side, units: ids('The units that had a shot.') }),
  variant('ExposureEnded', 'A move or a shot is no longer open to opportunity fire.', { unit }),
  variant('AttackDeclared', 'Fire was declared.', { attack: attackSchema.describe('Who fires at whom, and how.') }),
  variant('AttackRolled', 'The firer rolled.', { firer: text('The unit or battery.'), target: unit, roll }),
  variant('AttackResolved', 'The target made its Reaction Check, if it was hit.', {
    firer: text('The unit or battery.'),
    target: unit,
    hits: count('The hits that were scored.'),
    reaction: rollSchema.nullable().describe('Null when there was no hit.'),
    disruption: count('The Disruption Points that it took.'),
    suppressed: flag('Whether the firer rolled more 6s than the target.'),
  }),
  variant('UnitDispersed', 'A unit left the battle.', { unit }),
  variant('MoraleLost', 'A loss cost Army Morale.', {
    side,
    roll,
    loss: count('The roll, halved and rounded up.'),
    morale: scoresSchema.describe("Both sides' Army Morale afterwards."),
  }),
  variant('CommandTested', 'A heavy loss shook a headquarters.', { side, roll, opposed, lost: flag('Whether it lost a Command Die.') }),
  variant('UnitRevealed', 'A hidden unit became known.', {
    unit,
    cause: namedEnum('RevealCause', 'What gives a unit away.', ['moved', 'fired', 'sprung', 'spotted', 'shelled']).describe('Why.'),
    pose: poseSchema.nullable().describe('Where it is; null on a real table.'),
  }),
] as const;

const artilleryEvents = [
  variant('MissionCalled', 'A battery was called.', { battery, kind: missionKindSchema.describe('Shells or smoke.'), marker }),
  variant('ResponseRolled', 'A side tried to raise its battery.', { battery, roll, opposed, answered: flag('Whether it fires.') }),
  variant('FireForEffectBegan', 'A battery found its range, or missed it.', {
    battery,
    rolls: z.array(rollSchema).describe('The dice for deviation, and for its distance and direction.'),
    deviation: length('How far the marker moved'),
    bearing: count('Which way, in degrees clockwise from north.'),
    marker,
  }),
  variant('BarrageFell', 'Shells or smoke fell round an Impact Marker.', { battery, marker }),
  variant('MissionAdjusted', 'An Impact Marker was moved.', { battery, marker }),
  variant('MissionLapsing', 'A Command Failure threatens a fire mission.', { battery }),
  variant('MissionMaintained', 'A Staff Order kept a fire mission going.', { battery }),
  variant('MissionEnded', 'A fire mission ended.', { battery, cancelled: flag('False if a Command Failure ended it.') }),
] as const;

const bookkeepingEvents = [
  variant('StandingOrderSet', 'Units were given a standing order. Only their side is told.', {
    side,
    units: ids('The units.'),
    order: standingOrderSchema.describe('The order.'),
    zone: z.array(pointSchema).nullable().describe('The corners of the kill zone, if there is one.'),
  }),
  variant('BonusPolicySet', 'A side chose what to add to its Reaction Checks. Only it is told.', {
    side,
    policy: bonusPolicySchema.describe('What to add.'),
  }),
  variant('UnitPlaced', 'The umpire moved a unit.', { unit, pose: poseSchema.describe('Its place and facing.') }),
  variant('MarkersSet', "The umpire set a unit's markers.", {
    unit,
    disruption: count('Its Disruption Points.'),
    suppressed: flag('Its suppression marker.'),
    fired: flag('Its fire marker.'),
  }),
  variant('HeadquartersSet', "The umpire set a side's totals.", {
    side,
    morale: count('Its Army Morale.'),
    staffOrders: count('Its Staff Orders.'),
  }),
] as const;

export const eventSchema = z.discriminatedUnion('type', [
  ...turnEvents,
  ...groupEvents,
  ...fireEvents,
  ...artilleryEvents,
  ...bookkeepingEvents,
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = OfType<Event, Type>;
export type TurnEvent = z.infer<(typeof turnEvents)[number]>;
export type GroupEvent = z.infer<(typeof groupEvents)[number]>;
export type FireEvent = z.infer<(typeof fireEvents)[number]>;
export type ArtilleryEvent = z.infer<(typeof artilleryEvents)[number]>;
export type BookkeepingEvent = z.infer<(typeof bookkeepingEvents)[number]>;

/** One function for each type of event, so that a new event cannot be forgotten. */
export type ForEach<Events extends Event, Context, Result> = {
  [Type in Events['type']]: (event: OfType<Events, Type>, context: Context) => Result;
};
