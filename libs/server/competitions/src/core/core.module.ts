import { Module } from '@nestjs/common';
import { BattleCreationModule, ScenariosModule, SchedulerModule } from '@sandtable/server-battles';
import { QuotasModule } from '@sandtable/server-identity';
import { GameBattles } from '../game-battles/game-battles';
import { ClubRatings } from '../ratings/club-ratings';
import { CompetitionViews } from '../views/competition-views';
import { StandingsCache } from '../views/standings-cache';
import { CompetitionChanges } from './competition-changes';
import { CompetitionNotices } from './competition-notices';
import { CompetitionVersions } from './competition-versions';
import { CompetitionsService } from './competitions.service';
import { CompetitionCache } from '../store/competition-cache';

/** What every feature builds on: reading and changing a competition, its games' battles, and its club's ratings. */
@Module({
  imports: [BattleCreationModule, QuotasModule, ScenariosModule, SchedulerModule],
  providers: [
    ClubRatings,
    CompetitionCache,
    CompetitionChanges,
    CompetitionNotices,
    CompetitionVersions,
    CompetitionViews,
    CompetitionsService,
    GameBattles,
    StandingsCache,
  ],
  exports: [
    ClubRatings,
    CompetitionCache,
    CompetitionChanges,
    CompetitionNotices,
    CompetitionVersions,
    CompetitionViews,
    CompetitionsService,
    GameBattles,
    StandingsCache,
  ],
})
export class CompetitionCoreModule {}
