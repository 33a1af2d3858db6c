import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { AfterActionReports } from './after-action-reports';
import { BattlePreviews } from './battle-previews';
import { LinkPreviews } from './link-previews';
import { ReportsController } from './reports.controller';
import { reportsGraphql } from './reports.graphql';
import { ReportsResolver } from './reports.resolver';

@Global()
@Module({
  controllers: [ReportsController],
  providers: [LinkPreviews, BattlePreviews, AfterActionReports, ReportsResolver],
  exports: [LinkPreviews, BattlePreviews, AfterActionReports],
})
@GraphqlSchema(reportsGraphql)
export class ReportsModule {}
