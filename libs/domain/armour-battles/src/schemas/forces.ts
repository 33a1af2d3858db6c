import { sideSchema } from '@sandtable/battle';
import { baseSchema, edgeSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import {
  bonusPolicySchema, count, faces, flag, length, missionKindSchema, namedEnum, namedObject, specialRuleSchema,
  speedSchema, standingModeSchema, text,
} from './terms';

const profileSchema = namedObject('Profile', "A kind of vehicle's statistics, from the table pack.", {
  name: text('Such as "Panther".'),
  base: baseSchema.describe('The ground that a model covers.'),
  speed: speedSchema.describe('How fast it is.'),
  reactionDice: count('Its dice in a Reaction Check, before modifiers.'),
  antiTankDice: count('Its dice when it fires, before modifiers.'),
  shortRange: length('The limit of short range'),
  effectiveRange: length('The limit of effective range'),
  longRange: length('The limit of long range'),
  cohesion: count('The Disruption Points that disperse it.'),
  turret: flag('False if it fires only to its front.'),
  special: z.array(specialRuleSchema).describe('Its special rules.'),
});

export const standingOrderSchema = namedObject('StandingOrder', "A unit's orders for opportunity fire.", {
  mode: standingModeSchema.describe('When it fires.'),
  within: length('For `within`, the range at which it fires').nullable(),
});

export const unitSchema = namedObject('Unit', 'A platoon of vehicles: one model.', {
  id: text('Its id, which its piece on the table shares.'),
  side: sideSchema.describe('Whose it is.'),
  name: text('Such as "Panther 2".'),
  profile: profileSchema.describe('Its statistics.'),
  status: namedEnum('UnitStatus', 'Where a unit is.', ['onTable', 'reserve', 'dispersed']).describe('Where it is.'),
  disruption: count('Its Disruption Points.'),
  suppressed: flag('Whether it has a suppression marker.'),
  fired: flag('Whether it has a fire marker.'),
  activated: flag('Whether it has used its activation for this pulse, or turn under that option.'),
  stoodDown: flag('Whether rallying or breaking off bars it from activation for the rest of the turn.'),
  hidden: flag('Whether the enemy does not know of it.'),
  ambushing: flag('Whether it has just sprung from hiding, so that its shot is ambush fire.'),
  standingOrder: standingOrderSchema.nullable().describe("Null for the other side's units."),
});

const missionSchema = namedObject('Mission', 'A fire mission under way.', {
  kind: missionKindSchema.describe('Shells or smoke.'),
  forEffect: flag('Whether the battery has begun to fire for effect.'),
  lapsing: flag('Whether a Command Failure will end it unless it is maintained.'),
});

export const batterySchema = namedObject('Battery', 'Off-table artillery.', {
  id: text('Its id, which its Impact Marker and its smoke share.'),
  side: sideSchema.describe('Whose it is.'),
  name: text('Its name.'),
  dice: count('Its dice against each unit under its fire.'),
  radius: length('How far its fire or smoke spreads from the marker'),
  mission: missionSchema.nullable().describe('Null while it is free.'),
  resting: flag('Whether its mission ended this turn, so that it cannot be called until the next.'),
});

export const armySchema = namedObject('Army', "One side's headquarters.", {
  name: text('Its name.'),
  briefing: text('Its task.'),
  edge: edgeSchema.describe('Its own table edge.'),
  deployDepth: length('How far from its edge it may set up'),
  mayHide: flag('Whether it may deploy units hidden.'),
  reservesNeedCommand: flag('Whether its own Command Failure bars its reserves for the turn.'),
  commandDice: count('How many Command Dice it rolls each turn.'),
  rallyDice: count('Its dice for each rally attempt.'),
  responseDice: count('Its Artillery Response Dice.'),
  moraleDice: count('Its Army Morale Dice, for the optional loss of command.'),
  morale: count('Its Army Morale.'),
  startingMorale: count('Its Army Morale at the start.'),
  dice: faces('The Command Dice that it has yet to play this turn. The 6s are wild.'),
  staffOrders: count('The Staff Orders that it can use now.'),
  instantOrders: count('How many of those came from 6s this turn. They are spent first, and take up no room.'),
  staffOrdersNextTurn: count('Those stocked this turn, which it cannot use yet.'),
  failed: flag('Whether it rolled a Command Failure this turn.'),
  hadLogistics: flag('Whether it has had its first pulse of the turn.'),
  passed: flag('Whether it wants no pulse without dice for the rest of the turn.'),
  deployed: flag('Whether it has finished deploying.'),
  bonusPolicy: bonusPolicySchema.nullable().describe('Null for the other side.'),
});

export type Profile = z.infer<typeof profileSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Battery = z.infer<typeof batterySchema>;
export type Army = z.infer<typeof armySchema>;
