import {
  capitalised,
  commonEventSchema,
  commonOrderSchema,
  commonPromptSchema,
  promptFields,
  type PromptBase,
  type Ruleset,
  type Typed,
} from '@sandtable/battle';
import { z } from 'zod';
import { TypeCatalogue, type Place } from './type-catalogue';
import { lowerFirst, type UnionType, type Use } from './type-model';

/** Placeholders for the four types that every ruleset adds members to. */
export const anyOrderSchema = z.custom<unknown>().meta({ id: 'Order' });
export const anyEventSchema = z.custom<Typed>().meta({ id: 'Event' });
export const anyPromptSchema = z.custom<PromptBase>().meta({ id: 'Prompt' });
export const anyViewSchema = z.custom<unknown>().meta({ id: 'GameView' });

/** Two games may both have a `Moved`, so such a value carries its game. JSON leaves a symbol out. */
const GAME = Symbol('game');

export function ofGame<Value>(ruleset: Pick<Ruleset, 'id'>, value: Value): Value {
  return { ...value, [GAME]: ruleset.id };
}

export function gameOf(value: unknown): string | undefined {
  return (value as { [GAME]?: string } | null | undefined)?.[GAME];
}

type Members = UnionType['members'];

/** The members that the kernel, or one ruleset, brings. */
export interface GameMembers {
  OrderInput: Members;
  Event: Members;
  Prompt: Members;
  GameView: Members;
}

export interface GameTypes {
  catalogue: TypeCatalogue;
  common: GameMembers;
  byRuleset: Map<string, GameMembers>;
}

type Variants = readonly z.ZodObject[];

function addMembers(
  catalogue: TypeCatalogue,
  prefix: string,
  orders: Variants,
  events: Variants,
  prompts: Variants,
): GameMembers {
  const order: Place = { direction: 'input', prefix, name: `${prefix}Order` };
  const event: Place = { direction: 'output', prefix, name: `${prefix}Event` };
  const prompt: Place = { direction: 'output', prefix, name: `${prefix}Prompt` };
  catalogue.reserve(orders, order);
  catalogue.reserve(events, event);
  catalogue.reserve(prompts, prompt);
  return {
    OrderInput: catalogue
      .addVariants(orders, order)
      .map(({ key, name }) => ({ key: lowerFirst(prefix + capitalised(key)), name })),
    Event: catalogue.addVariants(events, event),
    Prompt: catalogue.addVariants(prompts, prompt),
    GameView: [],
  };
}

function addRuleset(catalogue: TypeCatalogue, { typePrefix: prefix, schemas, id }: Ruleset): GameMembers {
  const { shape } = catalogue.add(schemas.view, { direction: 'output', prefix, name: `${prefix}View` });
  if (shape.kind !== 'named') throw new Error(`The view of ${id} must be an object.`);
  const orders = [...schemas.order.options, ...schemas.correction.options];
  const members = addMembers(catalogue, prefix, orders, schemas.event.options, schemas.prompt.options);
  return { ...members, GameView: [{ key: id, name: shape.name }] };
}

/** Every order, event, prompt and view of the kernel and of these rulesets. */
export function gameTypesOf(rulesets: readonly Ruleset[]): GameTypes {
  const catalogue = new TypeCatalogue();
  const common = addMembers(
    catalogue,
    '',
    commonOrderSchema.options,
    commonEventSchema.options,
    commonPromptSchema.options,
  );
  const byRuleset = new Map(rulesets.map((ruleset) => [ruleset.id, addRuleset(catalogue, ruleset)]));

  const shared = (fields: Record<string, z.ZodType>): Record<string, Use> =>
    Object.fromEntries(
      Object.entries({ type: z.string().describe('Which kind it is.'), ...fields }).map(([name, schema]) => [
        name,
        catalogue.add(schema, { direction: 'output', prefix: '', name }),
      ]),
    );
  const define = (name: keyof GameMembers, description: string, fields?: Record<string, Use>): void =>
    catalogue.define({
      kind: 'union',
      name,
      description,
      shared: fields,
      direction: name === 'OrderInput' ? 'input' : 'output',
      members: [common, ...byRuleset.values()].flatMap((each) => each[name]),
    });

  define(
    'OrderInput',
    "What a seat asks for: an order of the battle's game, a correction, or a common order.",
  );
  define('Event', 'Something that happened, as far as the viewer may know it.', shared({}));
  define('Prompt', 'A decision that a seat must or may make now.', shared(promptFields));
  define('GameView', "The game's position, as far as the viewer may know it.");
  return { catalogue, common, byRuleset };
}
