import type { Answer, Field, Question, Random, Reply } from '@sandtable/battle';
import { z } from 'zod';
import { times } from '../user/user';
import { absurdNumber, chance, mutated, TEXTS } from './mutate';

type JsonSchema = z.core.JSONSchema.JSONSchema;

function numberFor(random: Random, { minimum = -1e6, maximum = 1e6 }: JsonSchema): number {
  const within = (number: number): number => Math.min(maximum, Math.max(minimum, Math.round(number)));
  return within(random.pick([minimum, maximum, random.below(7), random.below(6000), random.below(6000)]));
}

/** Makes values that fit a schema and make no sense. Its texts are `ids`. */
export function inventorOf(schema: z.ZodType): (random: Random, ids: readonly string[]) => unknown {
  const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return (random, ids) => {
    const invent = (given: unknown): unknown => {
      const node = given as JsonSchema;
      const choices = node.oneOf ?? node.anyOf;
      if (node.$ref) return invent(root.$defs?.[node.$ref.replace('#/$defs/', '')]);
      if (choices) return invent(random.pick(choices));
      if (node.enum) return random.pick(node.enum);
      if (node.const !== undefined) return node.const;
      if (node.type === 'string') return random.pick(chance(random, 95) ? ids : TEXTS);
      if (node.type === 'boolean') return chance(random, 50);
      if (node.type === 'integer' || node.type === 'number') return numberFor(random, node);
      if (node.type === 'array') {
        const length = Math.min(
          node.maxItems ?? 60,
          (node.minItems ?? 0) + random.pick([0, 0, 1, 1, 2, 5, 60]),
        );
        return times(length, () => invent(node.items));
      }
      if (node.type !== 'object') return null;
      const fields = Object.entries(node.properties ?? {}).filter(
        ([name]) => node.required?.includes(name) || chance(random, 50),
      );
      return Object.fromEntries(fields.map(([name, field]) => [name, invent(field)]));
    };
    return invent(root);
  };
}

function replyTo(random: Random, field: Field): Reply {
  const reply = { field: field.name };
  switch (field.type) {
    case 'YesNoField':
      return { ...reply, yes: chance(random, 50) };
    case 'LengthField':
      return { ...reply, length: Math.abs(Math.round(absurdNumber(random, field.suggested))) % 100_001 };
    case 'DiceField':
      return { ...reply, faces: times(field.count, () => random.pick([field.lowest, field.highest])) };
    case 'ChoiceField': {
      const chosen =
        field.options.length > 0 ? times(field.most, () => random.pick(field.options).value) : [];
      return { ...reply, choices: [...new Set(chosen)] };
    }
  }
}

/** What no real table would show, and now and then what is no answer at all. */
export function absurdAnswer(random: Random, { fields }: Question): Answer {
  const answer = { replies: fields.filter(() => chance(random, 70)).map((field) => replyTo(random, field)) };
  return chance(random, 35) ? mutated(random, answer) : answer;
}
