import { promptVariant, type OfType } from '@sandtable/battle';
import * as z from 'zod';
import { attackSchema } from './terms';

const unit = z.string().describe("The unit's id.");
const against = z.string().describe('The enemy unit that is acting.');
const ids = z.array(z.string());

const choiceSchema = z
  .object({
    unit,
    commandPoints: z.int().describe('The CP that it can spend.'),
    orders: ids.describe('The types of order open to it, such as `Act`, before anything is measured.'),
  })
  .meta({ id: 'PhoenixActivationChoice', description: 'A unit that may be given orders now.' });

export const promptSchema = z.discriminatedUnion('type', [
  promptVariant('DeployPrompt', 'Give `Deploy`.', { mayHide: ids.describe('The units that may hide.') }),
  promptVariant('StrategicMovementPrompt', 'Give `MoveStrategically` or `EndStrategicMovement`.', {
    units: ids.describe('The units that may march.'),
    distance: z.int().describe('How far, in hundredths of an inch.'),
  }),
  promptVariant('ActivationPrompt', 'Activate a unit, or go on with the active one.', {
    begun: z.boolean().describe('True when the only choice is a unit that has begun to spend.'),
    choices: z.array(choiceSchema).describe('The units, which all have the same CP.'),
  }),
  promptVariant('InterruptPrompt', 'Give `Interrupt`, `HoldFire` or `DeclineInterrupt`.', {
    unit,
    against,
    raggedOnly: z.boolean().describe('True if it can do nothing but fire raggedly.'),
    nervous: ids.describe('Figures who have lost their nerve. They fire anyway, and fire cannot be held.'),
  }),
  promptVariant('TakeCoverPrompt', 'Give `TakeCover` or `StandFast`.', { unit }),
  promptVariant('MeleePrompt', 'Give `AnswerMelee`.', {
    attacks: z.array(attackSchema).describe('The blows.'),
  }),
  promptVariant('BrevetPrompt', 'Give `Brevet`.', { unit, figures: ids.describe('Who may lead.') }),
  promptVariant('StandingOrdersPrompt', 'You may give `SetStandingOrder`, at any time.', {
    units: ids.describe('Your units.'),
  }),
  promptVariant('ConfirmActionPrompt', 'Move the figures, then give `ConfirmAction`.', { unit }),
  promptVariant('CallInterruptPrompt', 'You may give `CallInterrupt` until the action is confirmed.', {
    units: ids.describe('The units that could interrupt, if they can see.'),
    against,
  }),
  promptVariant('RevealPrompt', 'You may give `RevealUnit`.', { units: ids.describe('Your hidden units.') }),
]);

export type Prompt = z.infer<typeof promptSchema>;
export type PromptOf<Type extends Prompt['type']> = OfType<Prompt, Type>;
