// Written by `npm run generate`. For Apollo Client: `new InMemoryCache(cacheConfig)`.
export declare const cacheConfig: {
  typePolicies: Record<string, { keyFields?: false; merge?: boolean; fields?: Record<string, { merge: boolean }> }>;
  possibleTypes: Record<string, string[]>;
};
