import { rollSchema, sideSchema, variant, type OfType } from '@sandtable/battle';
import { pointSchema, poseSchema, smokeSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { taskSchema } from './tasks';
import {
  actionKindSchema,
  fateSchema,
  fireStyleSchema,
  injurySchema,
  moraleSchema,
  standingOrderSchema,
  unitMoraleSchema,
} from './terms';

const side = sideSchema.describe('The side.');
const unit = z.string().describe("The unit's id.");
const figure = z.string().describe("The figure's id.");
const against = z.string().describe('The enemy unit.');
const weapon = z.string().describe("The weapon's id.");
const ids = z.array(z.string());
const rolls = z.array(rollSchema);

function reasons<const Values extends readonly [string, ...string[]]>(
  id: string,
  description: string,
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values).meta({ id, description }).describe(description);
}

const stepSchema = z
  .object({
    figure,
    path: z.array(pointSchema).describe('The way he went, from where he stood. Empty on a real table.'),
    pose: poseSchema.nullable().describe('Where he stands now. Null on a real table, or if he only ducked.'),
    prone: z.boolean().describe('Whether he is now lying down.'),
  })
  .meta({ id: 'PhoenixStep', description: "One figure's movement." });

const declaredSchema = z
  .object({ figure, kind: actionKindSchema.describe('What he does.') })
  .meta({ id: 'PhoenixDeclaredAction', description: "One figure's kind of action." });

const transferSchema = z
  .object({ figure, team: z.string().describe('His new fireteam.') })
  .meta({ id: 'PhoenixTransfer', description: 'A figure who changes fireteam.' });

const sequenceOfPlay = [
  variant('Deployed', 'A side set up. Only its owner is told how.', {
    side,
    places: z.array(stepSchema).describe('The figures that are not where the scenario put them.'),
    hidden: ids.describe('The units that start hidden.'),
  }),
  variant('TurnBegan', 'A turn began.', { turn: z.int().describe('Its number, from 1.') }),
  variant('StrategicMovementOffered', 'A side may march units that are out of contact.', {
    side,
    units: ids.describe('The units that may.'),
  }),
  variant('StrategicMovementEnded', 'A side marches no more this turn.', { side }),
  variant('MarchBegan', 'A unit gave up its activation for strategic movement.', {
    unit,
    distance: z.int().nullable().describe('How far it may go. Null for a retreat to the Forming Up Point.'),
  }),
  variant('InitiativeDecided', 'Active combatants were counted.', {
    side: sideSchema.describe('Who has the initiative.'),
    seized: z.boolean().describe('True if an interrupt took it from the other side.'),
    blue: z.int().nullable().describe("Blue's count; null to others while blue has hidden units."),
    red: z.int().nullable().describe("Red's count; null to others while red has hidden units."),
    rolls: rolls.describe('The roll-off for a tie on the first turn.'),
  }),
  variant('ObjectiveTaken', 'An objective changed hands.', {
    objective: z.string().describe("The objective's id."),
    side,
  }),
  variant('BattleEnded', 'The last turn ended, or a side has nobody left.', {}),
  variant('AgendaSaved', 'The rest of a suspended action. Only the umpire is told.', {
    tasks: z.array(taskSchema).describe('What is waiting; the last comes first.'),
  }),
  variant('SecretConsulted', 'How an order went on could depend on a secret, so taking it back needs consent.', {}),
] as const;

const command = [
  variant('UnitWaited', 'A unit used its activation to bank a CP, or to pass.', {
    unit,
    banked: z.boolean().describe('Whether it gained a CP.'),
  }),
  variant('ActivationBegan', 'A unit began to spend its CP.', { unit }),
  variant('ActivationEnded', 'A unit stopped spending.', { unit }),
  variant('CommandPointsChanged', "A unit's CP changed. It is secret unless CP are open.", {
    unit,
    points: z.int().describe('Its CP now, besides any in reserve.'),
    change: z.int().describe('The gain, or the loss when negative.'),
    reason: reasons('PhoenixPointsReason', 'Why CP changed.', [
      'banked',
      'action',
      'organisation',
      'lost',
      'corrected',
    ]),
  }),
  variant('LeaderLost', 'A unit lost its leader.', {
    unit,
    rating: z.int().describe("His successor's Command Rating. Below 1 there is none."),
  }),
  variant('LeaderBrevetted', 'A new leader was appointed.', { unit, figure }),
  variant('CommandTaken', 'A brevetted leader took command.', { unit }),
  variant('UnitsConsolidated', 'Sub-units merged.', {
    unit,
    formation: z.string().describe('The formation that they now act as.'),
    units: ids.describe('The units that joined.'),
  }),
  variant('UnitDetached', 'A sub-unit left a consolidated unit.', {
    unit,
    remainsAs: z.string().nullable().describe('The formation that the rest act as; null for a fireteam.'),
    detached: z.string().describe('The unit that left.'),
    detachedAs: z.string().nullable().describe('The formation that it acts as; null for a fireteam.'),
    figures: ids.describe('Its figures.'),
  }),
  variant('UnitsReorganised', 'Sub-units were reassigned.', {
    unit,
    into: z.string().describe('The formation that they now belong to.'),
    parts: ids.describe('The fireteams or squads.'),
    transfers: z.array(transferSchema).describe('The figures who changed fireteam.'),
  }),
  variant('RanksChecked', 'On a real table, a unit was left with everybody within Command Distance.', { unit }),
  variant('UnitEliminated', 'A unit has no figures left.', { unit }),
  variant('StandingOrderSet', 'A unit was told in secret when to interrupt.', {
    unit,
    order: standingOrderSchema.describe('The new order.'),
  }),
] as const;

const fighting = [
  variant('ActionDeclared', 'Figures began to act.', {
    unit,
    actions: z.array(declaredSchema).describe('What each does.'),
    breakingOff: ids.optional().describe('Those who stood to fight, and now leave or shoot.'),
    firingOn: ids.optional().describe('Those whose last action was to fire, and who stand and fire again.'),
  }),
  variant('FiguresMoved', 'Figures moved, or lay down.', {
    unit,
    reason: reasons('PhoenixMoveReason', 'Why figures moved.', [
      'action',
      'march',
      'takeCover',
      'flight',
      'rout',
      'retreat',
      'corrected',
    ]),
    steps: z.array(stepSchema).describe("Each figure's movement."),
  }),
  variant('UnitRevealed', 'A hidden unit was put on the table.', {
    unit,
    reason: reasons('PhoenixRevealReason', 'Why a unit was revealed.', ['spotted', 'attacking', 'harmed']),
  }),
  variant('ShotsFired', 'A figure fired at one target or at a place, or threw at a spot.', {
    unit,
    figure,
    weapon,
    joinedBy: z
      .array(z.string())
      .optional()
      .describe('The others whose dice are in the roll, when a handful was only counted and nobody knows whose hit.'),
    target: z.string().nullable().describe('The figure aimed at; null for a spot on the ground.'),
    atPlace: z.boolean().optional().describe('True for fire at a place, as against a throw.'),
    at: pointSchema.optional().describe('That place, on a mapped table.'),
    style: fireStyleSchema.describe('How he fired.'),
    line: z.int().describe('The line of the Odds of Hitting table: 1, 2 or 3 shots.'),
    range: z.int().describe('In hundredths of an inch. On a real table, the top of the range band.'),
    banded: z.boolean().optional().describe('True if only the range band is known.'),
    roll: rollSchema.describe('One die for each shot; on a real table, none if no shot could hit.'),
    discarded: z.boolean().describe('True if the weapon is now used up.'),
  }),
  variant('ShotsLost', 'Declared shots or a blow had no target left.', {
    unit,
    figure,
    count: z.int().describe('How many.'),
  }),
  variant('HitResolved', 'A hit was looked up on the Hit Location and Injury table.', {
    unit,
    figure,
    by: z.string().describe('The figure who caused it.'),
    cause: reasons('PhoenixHitCause', 'What kind of hit.', ['shot', 'strayShot', 'melee']),
    roll: rollSchema.describe('The die. Its modifiers are added to the face.'),
    total: z.int().describe('The face and its modifiers.'),
    location: z.string().describe('Where it struck.'),
    stoppedByCover: z.boolean().describe('True if cover stopped the round.'),
    injury: injurySchema.describe('The result.'),
  }),
  variant('HitsCounted', 'Several hits on one figure were rolled together, and only their wounds were counted.', {
    unit,
    figure,
    by: z.string().describe('The figure who is credited with them.'),
    roll: rollSchema.describe('A die for each hit.'),
    injuries: z.array(injurySchema).describe('The wounds that told. A critical wound leaves no others to count.'),
  }),
  variant('WarheadLanded', 'A grenade or a rocket came down.', {
    unit,
    weapon,
    at: pointSchema.nullable().describe('Where. Null on a real table.'),
    onCover: z.boolean().describe('True if it burst on cover short of the target.'),
    scatter: rollSchema.nullable().describe('For a miss: the direction, in tenths of a circle from north.'),
  }),
  variant('BlastSuffered', 'A figure was caught in a blast.', {
    unit,
    figure,
    by: z.string().describe('The figure who caused it.'),
    range: z.int().describe('From the burst, in hundredths of an inch.'),
    sheltered: z.boolean().describe('True if he was prone or behind cover.'),
    injury: injurySchema.describe('The result.'),
  }),
  variant('KnockoutRolled', 'A lightly wounded figure rolled against his Knockout Chance.', {
    unit,
    figure,
    forPanic: z.boolean().describe("True for a fanatic's second roll."),
    roll: rollSchema.describe('A success knocks him out, or panics the fanatic.'),
  }),
  variant('SmokeLaid', 'A cloud of smoke formed.', {
    id: z.string().describe("The cloud's id."),
    smoke: smokeSchema.nullable().describe('Where. Null on a real table.'),
    lastTurn: z.int().describe('It clears at the end of this turn.'),
  }),
  variant('SmokeCleared', 'A cloud of smoke blew away.', { id: z.string().describe("The cloud's id.") }),
  variant('MeleeLeft', 'Figures who stood against an interrupt broke off, to go on with their action.', {
    unit,
    figures: ids.describe('Those who broke off.'),
  }),
  variant('MeleeFought', 'A figure struck a blow.', {
    unit,
    figure,
    target: z.string().describe('The figure struck at.'),
    escaping: z.boolean().describe('Whether the target tried to escape.'),
    free: z.boolean().optional().describe('True for the free blow at a figure who breaks off.'),
    roll: rollSchema.describe('The attack.'),
  }),
  variant('FigureRemoved', 'A figure left play.', { unit, figure, fate: fateSchema.describe('Why.') }),
] as const;

const interrupts = [
  variant('InterruptPrepared', 'A unit put 1 CP in reserve.', { unit }),
  variant('ReserveLost', 'A unit is no longer prepared to interrupt.', { unit }),
  variant('FireHeld', 'A unit rolled to hold its fire.', {
    unit,
    against,
    rolls: rolls.describe('The command checks.'),
    nervous: ids.describe('The figures who failed, and open fire.'),
    secret: z.boolean().describe('True if the enemy is not told.'),
  }),
  variant('InterruptDeclined', 'A unit let a chance to interrupt go. The enemy is not told.', {
    unit,
    against,
  }),
  variant('InterruptBegan', 'A unit interrupted an enemy.', {
    unit,
    against,
    prepared: z.boolean().describe('True if it spent its reserve CP; false for a ragged interrupt.'),
  }),
  variant('InterruptResolved', 'An interrupt stopped its target, or failed to.', {
    unit,
    against,
    successful: z.boolean().describe('True if the target must stop.'),
  }),
  variant('StoodFast', 'An interrupted unit chose not to take cover.', { unit }),
] as const;

const morale = [
  variant('MoraleChanged', "Figures' morale changed.", {
    unit,
    figures: ids.describe('The figures.'),
    morale: moraleSchema.describe('Their morale now.'),
    reason: reasons('PhoenixMoraleReason', "Why a figure's morale changed.", [
      'injury',
      'rally',
      'selfRally',
      'forcedRally',
      'corrected',
    ]),
  }),
  variant('UnitMoraleChanged', "A unit's morale changed.", {
    unit,
    morale: unitMoraleSchema.describe('Its morale now.'),
    reason: reasons('PhoenixUnitMoraleReason', "Why a unit's morale changed.", [
      'figures',
      'steadied',
      'mutiny',
      'leaderless',
      'corrected',
    ]),
  }),
  variant('ShakenAbandoned', 'A leader pressed on without his Shaken figures.', {
    unit,
    rolls: rolls.describe('The command checks.'),
    lagging: ids.describe('The figures who failed, and miss the next CP.'),
  }),
  variant('RallyForced', "A leader's men judged an execution.", {
    unit,
    rolls: rolls.describe('The command checks.'),
    obeyed: z.boolean().describe('False for a mutiny.'),
  }),
] as const;

export const eventSchema = z.discriminatedUnion('type', [
  ...sequenceOfPlay,
  ...command,
  ...fighting,
  ...interrupts,
  ...morale,
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = OfType<Event, Type>;
export type Step = z.infer<typeof stepSchema>;
