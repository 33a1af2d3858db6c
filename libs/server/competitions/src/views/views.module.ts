import { Module } from '@nestjs/common';
import { CompetitionViews } from './competition-views';
import { StandingsCache } from './standings-cache';

@Module({
  providers: [CompetitionViews, StandingsCache],
  exports: [CompetitionViews, StandingsCache],
})
export class CompetitionViewsModule {}
