import { Module } from '@nestjs/common';
import { ReportsModule } from '@sandtable/server-battles';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BadgesModule } from '../badges/badges.module';
import { CompetitionCoreModule } from '../core/core.module';
import { CompetitionsController } from './competitions.controller';
import { CompetitionsResolver } from './competitions.resolver';
import { MyTableChanges } from './my-table-changes';
import { pagesGraphql } from './pages.graphql';
import { PagesResolver } from './pages.resolver';
import { CompetitionPreviews } from './previews';
import { readingGraphql } from './reading.graphql';

@Module({
  imports: [BadgesModule, CompetitionCoreModule, ReportsModule],
  controllers: [CompetitionsController],
  providers: [CompetitionPreviews, CompetitionsResolver, MyTableChanges, PagesResolver],
})
@GraphqlSchema(readingGraphql, pagesGraphql)
export class CompetitionReadingModule {}
