import { apiDocuments } from '@sandtable/api';
import { AppModule } from '@sandtable/api/testing';
import { variant, type Ruleset } from '@sandtable/battle';
import { BattlesModule } from '@sandtable/server-battles';
import { CompetitionsModule } from '@sandtable/server-competitions';
import { spreadsheetsGraphql } from '@sandtable/server-competitions/testing';
import { IdentityModule } from '@sandtable/server-identity';
import {
  accountsGraphql,
  clubsGraphql,
  joinLinksGraphql,
  joinRequestsGraphql,
  tokensGraphql,
  recoveryGraphql,
} from '@sandtable/server-identity/testing';
import { channelsGraphql, inboxGraphql } from '@sandtable/server-notifications/testing';
import { gameTypesOf, schemaPartsOf } from '@sandtable/server-platform';
import { domainInput } from '@sandtable/server-platform/testing';
import { DUEL } from '@sandtable/test-kit/server';
import {
  buildSchema,
  isInputObjectType,
  isIntrospectionType,
  isObjectType,
  parse,
  printType,
  validateSchema,
  type ObjectTypeExtensionNode,
} from 'graphql';
import { z } from 'zod';

const spot = z.object({ x: z.int().min(0) }).meta({ id: 'TestSpot', description: 'A place.' });
const deed = z.discriminatedUnion('type', [
  variant('Walk', 'Walks.', { to: spot.describe('Where.') }),
  variant('Plan', 'Thinks.', {}),
]);
const plan = variant('Plan', 'Makes a plan.', {
  deeds: z.array(deed),
  pace: z.enum(['slow', 'atOnce']).default('slow'),
  gait: z.enum(['double-time', 'crawl']).optional(),
  limit: z.object({ share: z.number() }).nullable(),
});

function withOrders(...variants: [z.ZodObject, ...z.ZodObject[]]): Ruleset[] {
  const order = z.discriminatedUnion('type', variants) as unknown as Ruleset['schemas']['order'];
  return [{ ...DUEL, schemas: { ...DUEL.schemas, order } }];
}

test('types are named by id, by variant, or by parent and field', () => {
  const schema = buildSchema(apiDocuments(withOrders(plan)).graphql);
  const printed = (name: string) =>
    printType(schema.getType(name)!)
      .replace(/""".*?"""/gs, '')
      .replace(/\s+/g, ' ')
      .trim();
  expect(
    ['DuelPlanInput', 'DuelPlanDeedsInput', 'DuelWalkInput', 'DuelPlanPace', 'DuelPlanLimitInput'].map(
      printed,
    ),
  ).toEqual([
    'input DuelPlanInput { deeds: [DuelPlanDeedsInput!]! gait: String limit: DuelPlanLimitInput pace: DuelPlanPace type: String }',
    'input DuelPlanDeedsInput @oneOf { plan: DuelPlanDeedsPlanInput walk: DuelWalkInput }',
    'input DuelWalkInput { to: TestSpotInput! type: String }',
    'enum DuelPlanPace { atOnce slow }',
    'input DuelPlanLimitInput { share: Float! }',
  ]);
  expect(schema.getType('TestSpotInput')!.description).toBe('A place.');
  expect(printType(schema.getType('DuelWalkInput')!)).toContain('"""Where."""');
});

test("a GraphQL input becomes the domain's value", () => {
  const use = { shape: { kind: 'named', name: 'OrderInput' }, nullable: false, optional: false } as const;
  const given = { duelPlan: { deeds: [{ walk: { to: { x: 1 } } }, { plan: {} }], gait: null } };
  expect(plan.parse(domainInput(gameTypesOf(withOrders(plan)), use, given))).toEqual({
    ...{ type: 'Plan', pace: 'slow', limit: null },
    deeds: [{ type: 'Walk', to: { x: 1 } }, { type: 'Plan' }],
  });
});

test.each([
  [{ notes: z.record(z.string(), z.int()) }, 'DuelOddNotes is a zod record'],
  [{ side: z.enum(['left']).meta({ id: 'Side' }) }, 'Two different schemas are both called Side'],
])('a schema that cannot be expressed is named at start: %#', (shape, words) => {
  expect(() => apiDocuments(withOrders(variant('Odd', 'Odd.', shape)))).toThrow(words);
});

describe('the documents of the shipped games', () => {
  const { graphql, openapi } = apiDocuments();

  test('the GraphQL schema is valid, has one custom scalar, and describes every type and field', () => {
    const schema = buildSchema(graphql);
    expect(validateSchema(schema)).toEqual([]);
    expect(graphql.match(/^scalar .*/gm)).toEqual(['scalar OrderValue']);
    const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
    const parts = types.flatMap((type) => [
      { name: type.name, description: type.description },
      ...(isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : []).map(
        ({ name, description }) => ({ name: `${type.name}.${name}`, description }),
      ),
    ]);
    expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  });

  test('every reference in the OpenAPI document resolves, and bounds are carried over', () => {
    const { schemas } = JSON.parse(openapi).components;
    const names = [...openapi.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name!);
    expect(names.filter((name) => !schemas[name])).toEqual([]);
    expect(schemas.ClockSettingInput.properties.seconds).toMatchObject({
      type: 'integer',
      minimum: 1,
      maximum: 31_536_000,
    });
  });

  test('every GraphQL operation outside accounts, tokens, notifications, clubs and competitions has a REST one of the same name', () => {
    const inBoth = [spreadsheetsGraphql, ...[BattlesModule, IdentityModule].flatMap(schemaPartsOf)];
    const mostlyGraphql = [
      accountsGraphql,
      tokensGraphql,
      clubsGraphql,
      joinLinksGraphql,
      joinRequestsGraphql,
      recoveryGraphql,
      inboxGraphql,
      channelsGraphql,
      ...schemaPartsOf(CompetitionsModule).filter((part) => !inBoth.includes(part)),
    ];
    const names = schemaPartsOf(AppModule)
      .filter((part) => !mostlyGraphql.includes(part))
      .flatMap(({ sdl }) => parse(sdl).definitions as ObjectTypeExtensionNode[])
      .filter(({ name }) => ['Query', 'Mutation', 'Subscription'].includes(name.value))
      .flatMap(({ fields }) => fields!.map(({ name }) => name.value));
    const rest = [...openapi.matchAll(/"operationId": "(\w+)"/g)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining(['giveOrder', 'exportClub']));
    expect(names.filter((name) => !rest.includes(name))).toEqual([]);
  });
});
