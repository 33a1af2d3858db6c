import { Module } from '@nestjs/common';
import { RefereeModule } from '@sandtable/server-battles';
import { CompetitionCoreModule } from '../core/core.module';
import { ResultsModule } from '../results/results.module';
import { RoundsModule } from '../rounds/rounds.module';
import { CompetitionScheduler } from './competition-scheduler';

@Module({
  imports: [CompetitionCoreModule, RefereeModule, ResultsModule, RoundsModule],
  providers: [CompetitionScheduler],
})
export class CompetitionSchedulerModule {}
