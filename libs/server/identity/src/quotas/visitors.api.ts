import { Controller, Param } from '@nestjs/common';
import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { z } from 'zod';
import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import { administrator, Allow } from '../permissions';
import { Operation } from '../../../platform/src/rest/operation';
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

const GROUPS = 'For an administrator: the 20 groups of visitors that store most.';
const ERASE =
  'For an administrator: erases up to 200 visitors of a group, and deletes the clubs that are theirs alone.';

export const visitorsGraphql: SchemaPart = {
  outputs: [visitorGroupsSchema, erasedVisitorsSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "${GROUPS}"
      visitorGroups: VisitorGroupsOutcome!
    }

    extend type Mutation {
      "${ERASE}"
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

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Query()
  async visitorGroups(): Promise<{ groups: VisitorGroup[] }> {
    return { groups: await this.visitors.groups() };
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Mutation()
  eraseVisitors(@Args('group') group: string): Promise<ErasedVisitors> {
    return this.visitors.erase(group);
  }
}

@Controller()
export class VisitorsController {
  constructor(private readonly visitors: Visitors) {}

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Operation('GET /api/v1/visitor-groups', GROUPS, { answer: visitorGroupsSchema, failures: ['Forbidden'] })
  async visitorGroups(): Promise<{ groups: VisitorGroup[] }> {
    return { groups: await this.visitors.groups() };
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Operation('DELETE /api/v1/visitor-groups/:group', ERASE, {
    answer: erasedVisitorsSchema,
    failures: ['Forbidden'],
  })
  eraseVisitors(@Param('group') group: string): Promise<ErasedVisitors> {
    return this.visitors.erase(group);
  }
}
