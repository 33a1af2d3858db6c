import type { Commentary } from '@sandtable/engine';
import { standingVolley } from '../../bot/expert/firefight';
import type { PhoenixCommand } from '../../ruleset';
import { pointsOf, unitOf } from '../../state/state';
import { describe, describeClosely } from './describe';
import { habits } from './habits';
import { purpose } from './purposes';
import { contrast, merit } from './reasons';

export const commentary: Commentary<PhoenixCommand> = {
  describe,
  describeClosely,
  contrast,
  merit,
  purpose,
  habits,
  waste: {
    salvage({ view }, order) {
      if (order.type === 'Pass') return [{ type: 'Accumulate', unit: order.unit }];
      if (order.type !== 'EndActivation' || !view.activation?.committed) return undefined;
      const unit = unitOf(view, order.unit);
      // A hidden unit that fires gives itself away.
      const actions = pointsOf(unit) > 0 && !unit.hidden ? standingVolley(view, unit).actions : [];
      return actions.length > 0 ? [{ type: 'Act', unit: unit.id, actions }, order] : undefined;
    },
    isGoOver: (_, { activation }) => !activation,
  },
  isSetting: ({ type }) => type === 'SetStandingOrder',
  withSameUnit({ prompts }, order, choose) {
    const prompt = prompts.find(({ type }) => type === 'ActivationPrompt');
    if (prompt?.type !== 'ActivationPrompt' || !('unit' in order)) return undefined;
    const choices = prompt.choices.filter(({ unit }) => unit === order.unit);
    return choices.length > 0
      ? choose(prompts.map((each) => (each === prompt ? { ...prompt, choices } : each)))
      : undefined;
  },
};
