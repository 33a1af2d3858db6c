import type { PointRules } from '@sandtable/competition';

/** The answer to a query about one competition. */
export interface Read {
  competition:
    | { __typename: 'Competition'; version: number; plan?: { settings: PointRules } }
    | { __typename: 'NotFound' | 'Forbidden' };
}

export type Found<Data extends Read> = Extract<Data['competition'], { __typename: 'Competition' }>;
