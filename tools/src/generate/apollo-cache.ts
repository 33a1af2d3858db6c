import { isAbstractType, isObjectType, type GraphQLSchema } from 'graphql';

/**
 * The types whose id names one thing on the whole server, however it was reached. Any other id may repeat, as a
 * unit's does in every battle. `Battle` is left out because it differs from one viewer to another.
 */
const ENTITIES =
  `Account AccountSummary Announcement ApiToken BattleSummary Challenge Club Competition CompetitionSummary Entrant
  Friendly Game JoinRequest Note Notification Photo Player SavedScenario ScenarioDraft Session Team Webhook`.split(
    /\s+/,
  );

const FIXED_POLICIES = {
  // Stored under its id, key and viewer, where queries for different fields add up.
  Query: { fields: { battle: { merge: true } } },
  // Parts of two positions must never be put together.
  BattleState: { merge: false },
};

const HEADER = '// Written by `npm run generate`. For Apollo Client: `new InMemoryCache(cacheConfig)`.';

export const APOLLO_CACHE_TYPES = `${HEADER}
export declare const cacheConfig: {
  typePolicies: Record<string, { keyFields?: false; merge?: boolean; fields?: Record<string, { merge: boolean }> }>;
  possibleTypes: Record<string, string[]>;
};
`;

export function apolloCache(schema: GraphQLSchema): string {
  const types = Object.values(schema.getTypeMap());
  const withIds = types
    .filter((type) => isObjectType(type) && 'id' in type.getFields())
    .map(({ name }) => name);
  const strays = ENTITIES.filter((name) => !withIds.includes(name));
  if (strays.length > 0) throw new Error(`These are not types with an id: ${strays.join(', ')}.`);

  const embedded = withIds.filter((name) => !ENTITIES.includes(name));
  const config = {
    typePolicies: {
      ...FIXED_POLICIES,
      ...Object.fromEntries(embedded.map((name) => [name, { keyFields: false }])),
    },
    possibleTypes: Object.fromEntries(
      types
        .filter(isAbstractType)
        .map((type) => [type.name, schema.getPossibleTypes(type).map(({ name }) => name)]),
    ),
  };
  return `${HEADER}\nexport const cacheConfig = ${JSON.stringify(config, null, 2)};\n`;
}
