import { isRefusal, type Destination } from '@sandtable/battle';
import { previewMove } from '../previews';
import { unitOf } from '../rules/forces';
import type { Order } from '../schemas/orders';
import type { Prompt } from '../schemas/prompts';
import type { State } from '../schemas/state';

/** Forwards, then in reverse. */
export function routes(view: State, prompt: Prompt, { unit, to }: Destination): Order[] {
  if (prompt.type !== 'ActivationPrompt') return [];
  if (!prompt.units.some((each) => each.unit === unit && each.canMove)) return [];
  return [false, true].flatMap((reversing) => {
    const preview = previewMove(view, unitOf(view, unit), { waypoints: [to], reversing });
    return isRefusal(preview) || preview.order.path.length === 0 ? [] : [preview.order];
  });
}
