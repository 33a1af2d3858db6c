import { Module } from '@nestjs/common';
import { RefereeModule } from '@sandtable/server-battles';
import { GameBattlesModule } from '../game-battles/game-battles.module';
import { ResultsModule } from '../results/results.module';
import { RoundsModule } from '../rounds/rounds.module';
import { CompetitionScheduler } from './competition-scheduler';

@Module({
  imports: [GameBattlesModule, RefereeModule, ResultsModule, RoundsModule],
  providers: [CompetitionScheduler],
})
export class CompetitionSchedulerModule {}
