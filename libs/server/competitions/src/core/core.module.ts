import { Module } from '@nestjs/common';
import { GameBattlesModule } from '../game-battles/game-battles.module';
import { CompetitionViewsModule } from '../views/views.module';
import { CompetitionChanges } from './competition-changes';
import { CompetitionNotices } from './competition-notices';
import { CompetitionVersions } from './competition-versions';
import { CompetitionsService } from './competitions.service';

@Module({
  imports: [CompetitionViewsModule, GameBattlesModule],
  providers: [CompetitionChanges, CompetitionNotices, CompetitionVersions, CompetitionsService],
  exports: [CompetitionChanges, CompetitionNotices, CompetitionVersions, CompetitionsService],
})
export class CompetitionCoreModule {}
