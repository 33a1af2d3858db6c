import type { SchemaPart } from '@sandtable/server-platform';
import { erasedVisitorsSchema, visitorGroupsSchema } from './visitors.shapes';

export const LIST_VISITORS = 'For an administrator: the 20 groups of visitors that store most.';
export const ERASE_VISITORS =
  'For an administrator: erases up to 200 visitors of a group, and deletes the clubs that are theirs alone.';

export const visitorsGraphql: SchemaPart = {
  outputs: [visitorGroupsSchema, erasedVisitorsSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "${LIST_VISITORS}"
      visitorGroups: VisitorGroupsOutcome!
    }

    extend type Mutation {
      "${ERASE_VISITORS}"
      eraseVisitors("The id of one of \`visitorGroups\`." group: ID!): ErasedVisitorsOutcome!
    }

    "The groups, or why they are not shown."
    union VisitorGroupsOutcome = VisitorGroups | Forbidden
    "What was erased, or why nothing was."
    union ErasedVisitorsOutcome = ErasedVisitors | Forbidden
  `,
};
