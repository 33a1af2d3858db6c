import type { Commentary } from '@sandtable/engine';
import { NO_BONUS } from '../../rules/pools';
import type { ArmourBattles } from '../../ruleset';
import { describe } from './describe';
import { habits } from './habits';
import { purpose } from './purposes';
import { contrast, merit } from './reasons';

export const commentary: Commentary<ArmourBattles> = {
  describe,
  contrast,
  merit,
  purpose,
  habits,
  waste: {
    salvage({ prompts }, order) {
      const prompt = prompts.find((each) => each.type === 'OrdersPrompt');
      return order.type === 'EndPulse' && prompt?.canRestock
        ? [{ type: 'Restock', dice: prompt.dice }, order]
        : undefined;
    },
    isGoOver: (start, { turn, pulse }) => turn > start.turn || pulse?.number !== start.pulse?.number,
  },
  isSetting: ({ type }) => type === 'SetStandingOrder' || type === 'SetBonusPolicy',
  settle: ({ type }) =>
    type === 'DefencePrompt' ? { type: 'Defend', ...NO_BONUS, breakOff: false } : undefined,
  withSameUnit({ prompts }, order, choose) {
    const prompt = prompts.find(({ type }) => type === 'ActivationPrompt');
    if (prompt?.type !== 'ActivationPrompt' || !('unit' in order)) return undefined;
    const answer = choose([{ ...prompt, units: prompt.units.filter(({ unit }) => unit === order.unit) }]);
    if (answer.type !== 'EndActivation') return answer;
    // It should stay as it is, and no order says that. So the rest of the group act without it.
    const rest = prompt.units.filter(({ unit }) => unit !== order.unit);
    return rest.length > 0 ? choose([{ ...prompt, units: rest }]) : answer;
  },
};
