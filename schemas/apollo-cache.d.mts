// Written by `npm run generate`. For Apollo Client: `new InMemoryCache(cacheConfig)`.
import type { InMemoryCacheConfig } from '@apollo/client';

export declare const cacheConfig: Required<Pick<InMemoryCacheConfig, 'possibleTypes' | 'typePolicies'>>;
