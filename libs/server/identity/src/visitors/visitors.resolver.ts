import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { administrator, Allow } from '../permissions';
import { Visitors } from './visitors.service';
import type { ErasedVisitors, VisitorGroup } from './visitors.shapes';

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
