import { armourBattles } from '@sandtable/armour-battles';
import type { Ruleset } from '@sandtable/battle';
import { orderInput } from '@sandtable/game-graphql';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { buildSchema, coerceInputValue, parse, validate, type GraphQLInputType } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameDocuments } from './game-documents';

const schema = buildSchema(readFileSync(join(__dirname, '../../../../schemas/schema.graphql'), 'utf8'));

describe.each([armourBattles, phoenixCommand] as Ruleset[])('$name', (ruleset) => {
  test.each(Object.entries(gameDocuments(ruleset)))(
    "the %s operation fits the API's schema",
    (_, document) => {
      expect(validate(schema, parse(document)).map(({ message }) => message)).toEqual([]);
    },
  );
});

test.each([
  [armourBattles, { type: 'Concede' }, 'concede'],
  [armourBattles, { type: 'Move', unit: 'a', path: [{ x: 1, y: 2, facing: 90 }] }, 'armourMove'],
  [armourBattles, { type: 'SetMarkers', unit: 'a', fired: undefined }, 'armourSetMarkers'],
  [phoenixCommand, { type: 'Pass', unit: 'a' }, 'phoenixPass'],
] as const)('an order is spelt as OrderInput wants it: %#', (ruleset, order, key) => {
  const coerced = coerceInputValue(
    orderInput(ruleset as Ruleset, order),
    schema.getType('OrderInput') as GraphQLInputType,
  );
  expect(Object.keys(coerced as object)).toEqual([key]);
});
