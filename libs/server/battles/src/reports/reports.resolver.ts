import { Args, Query, Resolver } from '@nestjs/graphql';
import type { WrittenReport } from '@sandtable/review';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, type Failure } from '@sandtable/server-platform';
import { battleViewer } from '../access/battle-permissions';
import { AfterActionReports } from './after-action-reports';
import { reportQuerySchema, type ReportQuery } from './reports.shapes';

@Resolver()
export class ReportsResolver {
  constructor(private readonly reports: AfterActionReports) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Query()
  battleReport(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(reportQuerySchema) query: ReportQuery,
  ): Promise<WrittenReport | Failure> {
    return this.reports.report(caller, id, query);
  }
}
