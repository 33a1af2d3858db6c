import type { Destination } from '@sandtable/battle';
import { refusalOf } from '../rules/legality';
import type { Order } from '../schemas/orders';
import type { Prompt } from '../schemas/prompts';
import type { View } from '../schemas/view';
import { moveInFormation } from './formation';

function proposals(view: View, prompt: Prompt, { unit, to }: Destination): Order[] {
  const atEachPace = (type: 'Act' | 'Interrupt'): Order[] =>
    (['move', 'doubleTime'] as const).flatMap((kind) => {
      const actions = moveInFormation(view, unit, to, kind).map((move) => ({ kind, ...move }));
      return actions.length > 0 ? [{ type, unit, actions }] : [];
    });
  switch (prompt.type) {
    case 'ActivationPrompt':
      return prompt.choices.some((choice) => choice.unit === unit) ? atEachPace('Act') : [];
    case 'InterruptPrompt':
      return prompt.unit === unit ? atEachPace('Interrupt') : [];
    case 'StrategicMovementPrompt': {
      const moves = prompt.units.includes(unit) ? moveInFormation(view, unit, to, 'march') : [];
      return moves.length > 0 ? [{ type: 'MoveStrategically', unit, moves }] : [];
    }
    default:
      return [];
  }
}

/** The unit keeps its formation, and its leader makes for the point. */
export function routes(view: View, prompt: Prompt, destination: Destination): Order[] {
  return proposals(view, prompt, destination).filter((order) => !refusalOf(view, [prompt], order));
}
