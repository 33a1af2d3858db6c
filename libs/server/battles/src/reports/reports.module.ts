import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleFilesModule } from '../battle-files/battle-files.module';
import { PlayModule } from '../play/play.module';
import { BattleReadingModule } from '../reading/reading.module';
import { SeatsModule } from '../seats/seats.module';
import { BattleStoreModule } from '../store/store.module';
import { AfterActionReports } from './after-action-reports';
import { BattlePreviews } from './battle-previews';
import { LinkPreviews } from './link-previews';
import { ReportsController } from './reports.controller';
import { reportsGraphql } from './reports.graphql';
import { ReportsResolver } from './reports.resolver';

/** After-action reports, and previews of links. */
@Module({
  imports: [BattleFilesModule, BattleReadingModule, BattleStoreModule, PlayModule, SeatsModule],
  controllers: [ReportsController],
  providers: [AfterActionReports, BattlePreviews, LinkPreviews, ReportsResolver],
  exports: [LinkPreviews],
})
@GraphqlSchema(reportsGraphql)
export class ReportsModule {}
