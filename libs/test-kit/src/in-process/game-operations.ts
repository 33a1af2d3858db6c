import { apiTypesOf } from '@sandtable/api/testing';
import { botsOf, type Random, type Ruleset, type Typed } from '@sandtable/battle';
import { lowerFirst } from '@sandtable/server-platform/testing';
import {
  buildSchema,
  getNamedType,
  isAbstractType,
  isObjectType,
  type GraphQLNamedType,
  type GraphQLObjectType,
} from 'graphql';
import { randomUUID } from 'node:crypto';
import type { Client } from '../clients/client';

/** GraphQL wants aliases where two members of a union give one name different types. */
const ALIAS = /__\d+$/;

function unaliased(value: any): any {
  if (Array.isArray(value)) return value.map(unaliased);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key.replace(ALIAS, ''), unaliased(part)]),
  );
}

/** Asks for every field of one game's types, as a generated client would. */
export class GameOperations {
  readonly state: string;
  readonly entry: string;

  constructor(readonly ruleset: Ruleset) {
    const schema = buildSchema(apiTypesOf([ruleset]).sdl);
    const fieldsOf = (type: GraphQLObjectType, seen = new Map<string, string[]>()): string =>
      Object.values(type.getFields())
        .map((field) => {
          const kinds = [...new Set([...(seen.get(field.name) ?? []), String(field.type)])];
          seen.set(field.name, kinds);
          const clash = kinds.indexOf(String(field.type));
          return `${clash ? `${field.name}__${clash}: ` : ''}${field.name} ${selectionOf(getNamedType(field.type))}`;
        })
        .join(' ');
    const selectionOf = (type: GraphQLNamedType): string => {
      if (isObjectType(type)) return `{ ${fieldsOf(type)} }`;
      if (!isAbstractType(type)) return '';
      const seen = new Map<string, string[]>();
      return `{ ${schema
        .getPossibleTypes(type)
        .map((member) => `... on ${member.name} { ${fieldsOf(member, seen)} }`)
        .join(' ')} }`;
    };
    this.state = selectionOf(schema.getType('BattleState')!);
    this.entry = selectionOf(schema.getType('TimelineEntry')!);
  }

  get updates(): string {
    return `subscription ($id: ID!, $key: String, $after: Int) { battleUpdates(battle: $id, key: $key, after: $after) {
      ... on BattleUpdate { entry ${this.entry} state ${this.state} } } }`;
  }

  input(order: Typed): object {
    return { [lowerFirst(this.ruleset.typePrefix + order.type)]: order };
  }

  async read(client: Client, id: string, fields: string, key?: string): Promise<any> {
    return unaliased(
      await client.ask(
        `query ($id: ID!, $key: String) { battle(id: $id, key: $key) { ... on Battle { ${fields} } } }`,
        { id, key },
      ),
    );
  }

  async stateOf(client: Client, id: string): Promise<any> {
    return (await this.read(client, id, `state ${this.state}`)).state;
  }

  /** The state afterwards. */
  async give(client: Client, id: string, order: Typed, expectedSeq: number): Promise<any> {
    const result = await client.ask(
      `mutation ($id: ID!, $input: GiveOrderInput!) { giveOrder(battle: $id, input: $input) {
        __typename ... on OrderAccepted { state ${this.state} } ... on Refused { message } } }`,
      { id, input: { order: this.input(order), idempotencyKey: randomUUID(), expectedSeq } },
    );
    if (!result.state) throw new Error(`${JSON.stringify(order)}: ${JSON.stringify(result)}`);
    return unaliased(result.state);
  }

  /** What the random bot would do, knowing only a state that the API gave. */
  choose(state: any, random: Random): Typed {
    return botsOf(this.ruleset)
      .at(-1)!
      .choose(
        state.game,
        state.prompts.filter(({ required }: any) => required),
        random,
      );
  }
}

/** GraphQL gives null for an optional field that the domain leaves out. */
export function withoutNulls(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (_key, part) => part ?? undefined));
}
