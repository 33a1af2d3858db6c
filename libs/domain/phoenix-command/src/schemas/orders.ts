import { variant, type OfType } from '@sandtable/battle';
import { pointSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import {
  actionKindSchema,
  moraleSchema,
  MOST_FIGURES,
  MOST_WAYPOINTS,
  reference,
  triggerSchema,
  unitMoraleSchema,
} from './terms';

const unit = reference.describe("The unit's id.");
const figure = reference.describe("The figure's id.");
const references = z.array(reference).max(MOST_FIGURES);
const length = z.int().min(1).max(100_000);
const path = z
  .array(pointSchema)
  .max(MOST_WAYPOINTS)
  .optional()
  .describe('The waypoints after the start. Leave it out on a real table.');
const subordinate = reference.optional().describe("A unit under this leader's command; by default his own.");

const actionSchema = z
  .strictObject({
    figure,
    kind: actionKindSchema.describe('What he does.'),
    path,
    prone: z.boolean().optional().describe('True to lie down at the end of a `move`, even of no distance.'),
    weapon: reference.optional().describe('The weapon to fire or throw; by default the first that suits.'),
    targets: z
      .array(reference)
      .max(4)
      .optional()
      .describe('One enemy figure for each shot, or the one for a melee. Ragged fire repeats the list. None for fire at a place.'),
    at: pointSchema
      .optional()
      .describe('Where a `throw`, or fire with no `targets`, is aimed. Leave it out on a real table.'),
    shots: z
      .int()
      .min(1)
      .max(4)
      .optional()
      .describe('For fire at a place: how many shots. By default, as many as he can take.'),
    bestShots: z
      .boolean()
      .optional()
      .describe('True to take fewer shots if that promises more hits, once range and cover are known. Not with several targets.'),
  })
  .meta({ id: 'PhoenixAction', description: 'What one figure does with one Command Point.' });

const actions = z.array(actionSchema).min(1).max(MOST_FIGURES);

const placementSchema = z
  .strictObject({
    figure,
    at: pointSchema.describe('The centre of his base.'),
    facing: z.int().min(0).max(359).optional().describe('Degrees clockwise from north. It has no effect.'),
  })
  .meta({ id: 'PhoenixPlacement', description: 'Where a figure starts.' });

const marchSchema = z
  .strictObject({ figure, path })
  .meta({ id: 'PhoenixMarch', description: "One figure's strategic movement." });

const partSchema = z
  .strictObject({
    id: reference.describe('A fireteam, or a squad.'),
    figures: references.optional().describe('Figures of other fireteams who join this fireteam.'),
  })
  .meta({ id: 'PhoenixReorganisedPart', description: 'A sub-unit that comes out of a reorganisation.' });

export const orderSchema = z.discriminatedUnion('type', [
  variant('Deploy', "Set up your force in secret. Whatever is left out keeps the scenario's default.", {
    placements: z.array(placementSchema).max(MOST_FIGURES).optional().describe('Figures to place elsewhere.'),
    hidden: references.optional().describe('The units that start hidden, of those that may.'),
  }),
  variant('SetStandingOrder', 'Say in secret when a unit interrupts.', {
    unit,
    when: triggerSchema.describe('When to interrupt.'),
    within: length.optional().describe('For `within`: the range, in hundredths of an inch.'),
    killZone: z.array(pointSchema).max(100).optional().describe('For `killZone`: three or more corners.'),
  }),
  variant('MoveStrategically', 'March a unit that is out of contact. It loses its CP and its activation.', {
    unit,
    moves: z.array(marchSchema).min(1).max(MOST_FIGURES).describe("Each figure's path."),
  }),
  variant('EndStrategicMovement', 'March no more units this turn.', {}),

  variant('Accumulate', "Activate a unit to bank a CP, up to its leader's Command Rating.", { unit }),
  variant('Pass', 'Activate a unit to do nothing. It keeps its CP.', { unit }),
  variant('Act', 'Spend 1 CP: each listed figure takes one action.', {
    unit,
    actions: actions.describe('At most one for each figure.'),
  }),
  variant('PrepareInterrupt', 'Hold 1 CP in reserve for an interrupt, and end the activation.', { unit }),
  variant('EndActivation', 'Stop spending. If the unit has acted, its other CP are lost.', { unit }),

  variant('TakeCommand', 'Spend 1 CP for a brevetted leader to take command.', { unit }),
  variant('SelfRally', 'Spend 1 CP to make a Shaken or Panicked leader Bold.', { unit }),
  variant('SteadyUnit', 'Spend 1 CP to make a Broken unit Shaken, or a Shaken unit Bold.', {
    unit,
    subordinate,
  }),
  variant('RallyShaken', 'Spend 1 CP to make every Shaken figure of a unit Bold.', { unit, subordinate }),
  variant('RallyPanicked', 'Spend 1 CP to make one Panicked figure Bold.', { unit, figure }),
  variant('ForceRally', 'Spend 1 CP and shoot a Shaken figure to rally the rest, at the risk of mutiny.', {
    unit,
    victim: reference.describe('The Shaken figure.'),
  }),
  variant('Abandon', 'Roll now to press on without the Shaken figures. Otherwise `Act` makes the roll.', {
    unit,
  }),

  variant('Consolidate', 'Merge sub-units of one formation under its leader, for 1 CP each.', {
    unit,
    units: references.min(1).describe('The units that join it.'),
  }),
  variant('Detach', 'Split sub-units from a consolidated unit, for 1 CP each.', {
    unit,
    parts: references.min(1).describe('The fireteams or formations that leave.'),
  }),
  variant('Reorganise', 'Reassign fireteams or squads from two levels up, for 2 CP each.', {
    unit,
    into: reference.describe('The squad or platoon that they will belong to.'),
    parts: z.array(partSchema).min(1).max(100).describe('The sub-units that result.'),
  }),

  variant('Interrupt', 'Take the interrupt that is offered.', {
    unit,
    actions: actions.describe('All of one kind, apart from those who can only fire raggedly.'),
  }),
  variant('HoldFire', 'Wait for a better moment, at the risk of premature fire.', {
    unit,
    distance: length.optional().describe('Ask again once the enemy has moved this much further, or stops.'),
  }),
  variant('DeclineInterrupt', 'Let the chance go. A reserve CP is kept, unless somebody has fired.', { unit }),
  variant('TakeCover', 'After a successful interrupt, scramble for cover or lie down.', { unit }),
  variant('StandFast', 'After a successful interrupt, stay as you are.', { unit }),
  variant('AnswerMelee', 'Say which of the attacked figures try to escape; the rest stand.', {
    escaping: references.optional().describe('The figures that try to escape.'),
  }),
  variant('Brevet', 'Appoint a new leader.', { unit, figure }),

  variant('ConfirmAction', 'On a real table, say that the figures have moved and nobody interrupted.', {}),
  variant('CallInterrupt', 'On a real table, say that a unit sees the open action and may interrupt.', {
    unit,
  }),
  variant('RevealUnit', 'On a real table, put a hidden unit on the table.', { unit }),
]);

export const correctionSchema = z.discriminatedUnion('type', [
  variant('CorrectPosition', 'Move a figure.', {
    figure,
    at: pointSchema.describe('The centre of his base.'),
  }),
  variant('CorrectMorale', "Set a figure's morale. Nobody flees.", {
    figure,
    morale: moraleSchema.describe('The new morale.'),
  }),
  variant('CorrectUnitMorale', "Set a unit's morale. Nobody routs.", {
    unit,
    morale: unitMoraleSchema.describe('The new morale.'),
  }),
  variant('CorrectCommandPoints', "Set a unit's CP.", {
    unit,
    points: z.int().min(0).max(20).describe('The CP, besides any in reserve.'),
  }),
  variant('RemoveFigure', 'Take a figure out of play.', { figure }),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Type extends Order['type']> = OfType<Order, Type>;
export type Action = z.infer<typeof actionSchema>;
export type Placement = z.infer<typeof placementSchema>;
export type Correction = z.infer<typeof correctionSchema>;
