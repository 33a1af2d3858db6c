import type { Feature } from '../../../platform/src/common/feature';
import { AfterActionReports } from './after-action-reports';
import { BattlePreviews } from './battle-previews';
import { LinkPreviews } from './link-previews';
import { ReportsController } from './reports.controller';
import { reportsGraphql } from './reports.graphql';
import { ReportsResolver } from './reports.resolver';

export const reportsFeature: Feature = {
  controllers: [ReportsController],
  providers: [LinkPreviews, BattlePreviews, AfterActionReports, ReportsResolver],
  graphql: [reportsGraphql],
};
