import { Args, Query, Resolver } from '@nestjs/graphql';
import type { WrittenReport } from '@sandtable/review';
import type { Failure } from '../../../platform/src/errors/failures';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow } from '../../../identity/src/permissions';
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
