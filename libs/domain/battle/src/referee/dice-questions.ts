import { counted } from '../audience/words';
import type { Field, Question, Reply } from '../contract/questions';
import type { OfType } from '../contract/shapes';
import { FACES } from '../dice/faces';
import { needInWords, type Fall, type RollRequest } from '../dice/roll';

export type DiceField = OfType<Field, 'DiceField'>;

export function diceFieldFor({ die, count, needs, modifiers = [], counts }: RollRequest): DiceField {
  const goal = needs ?? ({ test: 'none', target: null } as const);
  const label = [counted(count, 'die', 'dice'), needInWords(goal)].filter(Boolean).join(', ');
  // One die is as quickly given as counted.
  const countables = count > 1 ? (counts?.() ?? []) : [];
  return {
    type: 'DiceField',
    name: 'dice',
    label,
    count,
    ...FACES[die],
    die,
    modifiers,
    ...goal,
    ...(countables.length > 0 && { counts: countables }),
  };
}

export function diceQuestion(request: RollRequest): Question {
  const { side, keeper, purpose, secret } = request;
  return {
    seat: (secret && keeper) || side,
    title: purpose,
    ...(secret && { secret }),
    fields: [diceFieldFor(request)],
  };
}

export function givesDice({ faces, counts }: Reply): boolean {
  return faces !== undefined || counts !== undefined;
}

/** Undefined when the player left the roll to the server. */
export function fallOf(field: DiceField, reply: Reply | undefined): Fall | undefined {
  if (!reply?.counts) return reply?.faces;
  const counts = reply.counts.flatMap((dice, index) => {
    const countable = field.counts?.[index];
    return countable ? [{ name: countable.name, faces: countable.faces, dice }] : [];
  });
  return { dice: field.count, counts };
}
