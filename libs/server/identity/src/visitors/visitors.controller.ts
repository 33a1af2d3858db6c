import { Controller, Param } from '@nestjs/common';
import { Operation } from '@sandtable/server-platform';
import { administrator, Allow } from '../permissions';
import {
  erasedVisitorsSchema,
  visitorGroupsSchema,
  type ErasedVisitors,
  type VisitorGroup,
} from './visitors.shapes';
import { Visitors } from './visitors.service';
import { ERASE_VISITORS, LIST_VISITORS } from './visitors.graphql';

@Controller()
export class VisitorsController {
  constructor(private readonly visitors: Visitors) {}

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Operation('GET /api/v1/visitor-groups', LIST_VISITORS, {
    answer: visitorGroupsSchema,
    failures: ['Forbidden'],
  })
  async visitorGroups(): Promise<{ groups: VisitorGroup[] }> {
    return { groups: await this.visitors.groups() };
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Operation('DELETE /api/v1/visitor-groups/:group', ERASE_VISITORS, {
    answer: erasedVisitorsSchema,
    failures: ['Forbidden'],
  })
  eraseVisitors(@Param('group') group: string): Promise<ErasedVisitors> {
    return this.visitors.erase(group);
  }
}
