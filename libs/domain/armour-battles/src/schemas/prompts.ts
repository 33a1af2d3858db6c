import { promptVariant, type OfType } from '@sandtable/battle';
import * as z from 'zod';
import { allowanceSchema, chanceSchema, count, flag, ids, namedObject, text } from './terms';

const bonus = {
  wildDie: flag('Whether a wild die can be added.'),
  staffOrder: flag('Whether a Staff Order can be added.'),
};

const chainSchema = namedObject('Chain', 'The unplayed dice of one face.', {
  face: count('The face.'),
  dice: count('How many there are.'),
});

const unitOptionsSchema = namedObject('UnitOptions', 'What one unit of the active group can still do.', {
  unit: text('The unit.'),
  canMove: flag('Whether it can `Move`, if only to pivot.'),
  canPivot: flag('Whether it can pivot without using up its move.'),
  allowance: allowanceSchema.nullable().describe('How far it can go; null if it can only pivot.'),
  targets: ids('The units that it can `Fire` at, nearest first.'),
  canScoot: flag('Whether it can Shoot and Scoot.'),
  canRecover: flag('Whether it can `Recover`.'),
  stops: z.array(z.int()).describe('The distances at which it can `Withdraw`, in hundredths of an inch.'),
});

export const promptSchema = z.discriminatedUnion('type', [
  promptVariant('DeployPrompt', 'Give `Deploy`.', {}),
  promptVariant('MaintainPrompt', 'Give `MaintainMissions`.', {
    batteries: ids('The batteries whose missions are lapsing.'),
    most: count('How many your Staff Orders can keep.'),
  }),
  promptVariant('LogisticsPrompt', 'Give `AdjustMission`, `CancelMission` or `EndLogistics`.', {
    missions: ids('The batteries that have a mission.'),
    canAdjust: flag('Whether you have a Staff Order for it.'),
  }),
  promptVariant('ChainPrompt', 'Give `PlayChain`.', { chains: z.array(chainSchema).describe('Highest face first.') }),
  promptVariant('OrdersPrompt', 'Give an order with the chain or with Staff Orders, or `EndPulse`.', {
    dice: count("The chain's unspent dice."),
    staffOrders: count('The Staff Orders that you can use.'),
    wildDice: count('Your 6s, played or not.'),
    ready: ids('The units that can `Activate` or `Disengage`; a suppressed one only alone.'),
    reserves: ids('The units for `CommitReserves`.'),
    rallyLeaders: ids('The units that can lead a `Rally`.'),
    suppressed: ids('The units for `RemoveSuppression`.'),
    canRestock: flag('Whether `Restock` would gain anything.'),
    canPass: flag('Whether Staff Orders alone would get you another pulse, which `EndPulse` can `pass` up.'),
    batteries: ids('The batteries for `CallMission`.'),
    missions: ids('The batteries for `CancelMission`.'),
  }),
  promptVariant('ActivationPrompt', 'Give `Move`, `Fire`, `Recover`, `Withdraw` or `EndActivation`.', {
    units: z.array(unitOptionsSchema).describe('The units that can still act.'),
    canEnd: flag('False for a disengaging group, all of which must withdraw.'),
    ...bonus,
  }),
  promptVariant('OpportunityPrompt', 'Give `OpportunityFire` or `HoldFire`.', {
    target: text('The enemy unit that is moving or firing.'),
    chances: z.array(chanceSchema).describe("The shots on offer, each unit's best first."),
    ...bonus,
  }),
  promptVariant('ConfirmPrompt', 'Give `Confirm`, once your opponent has had their chance to fire.', {
    unit: text('The unit that is moving or firing.'),
  }),
  promptVariant('DefencePrompt', 'Give `Defend`.', {
    unit: text('The unit that has been hit.'),
    hits: count('The hits on it.'),
    sixes: count('How many of them are 6s.'),
    breakOff: flag('Whether it can Break-Off.'),
    ...bonus,
  }),
  promptVariant('StandingOrdersPrompt', 'At any time, you may give `SetStandingOrder` or `SetBonusPolicy`.', {
    units: ids('The units that can have a standing order.'),
  }),
  promptVariant('SpottedPrompt', 'At any time on a real table, you may give `DeclareSpotted`.', {
    units: ids('Your hidden units.'),
  }),
]);

export type Prompt = z.infer<typeof promptSchema>;
export type PromptOf<Type extends Prompt['type']> = OfType<Prompt, Type>;
export type Chain = z.infer<typeof chainSchema>;
export type UnitOptions = z.infer<typeof unitOptionsSchema>;
