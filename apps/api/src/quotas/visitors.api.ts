import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { z } from 'zod';
import type { SchemaPart } from '../graphql/schema-part';
import { administrator, Allow } from '../permissions';
import {
  erasedVisitorsSchema,
  visitorGroupSchema,
  Visitors,
  type ErasedVisitors,
  type VisitorGroup,
} from './visitors';

const visitorGroupsSchema = z
  .object({ groups: visitorGroupSchema.array().describe('The largest first.') })
  .meta({ id: 'VisitorGroups', description: 'The visitors who store most.' });

export const visitorsGraphql: SchemaPart = {
  outputs: [visitorGroupsSchema, erasedVisitorsSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "For an administrator: the 20 groups of visitors that store most."
      visitorGroups: VisitorGroupsOutcome!
    }

    extend type Mutation {
      "For an administrator: erases up to 200 visitors of a group, and deletes the clubs that are theirs alone."
      eraseVisitors("The id of one of \`visitorGroups\`." group: ID!): ErasedVisitorsOutcome!
    }

    "The groups, or why they are not shown."
    union VisitorGroupsOutcome = VisitorGroups | Forbidden
    "What was erased, or why nothing was."
    union ErasedVisitorsOutcome = ErasedVisitors | Forbidden
  `,
};

@Resolver()
export class VisitorsResolver {
  constructor(private readonly visitors: Visitors) {}

  @Allow(administrator)
  @Query()
  async visitorGroups(): Promise<{ groups: VisitorGroup[] }> {
    return { groups: await this.visitors.groups() };
  }

  @Allow(administrator)
  @Mutation()
  eraseVisitors(@Args('group') group: string): Promise<ErasedVisitors> {
    return this.visitors.erase(group);
  }
}
