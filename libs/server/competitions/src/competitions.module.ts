import { Module } from '@nestjs/common';
import { ArmyListsModule } from './army-lists/army-lists.module';
import { BadgesModule } from './badges/badges.module';
import { BattlePlayersModule } from './battle-players/battle-players.module';
import { ChallengesModule } from './challenges/challenges.module';
import { ClubGamesModule } from './club-games/club-games.module';
import { EntryModule } from './entry/entry.module';
import { EventPageModule } from './event-page/event-page.module';
import { KeysModule } from './keys/keys.module';
import { PairsModule } from './pairs/pairs.module';
import { RankingsModule } from './rankings/rankings.module';
import { CompetitionReadingModule } from './reading/reading.module';
import { RecordsModule } from './records/records.module';
import { ResultsModule } from './results/results.module';
import { RosterModule } from './roster/roster.module';
import { RoundsModule } from './rounds/rounds.module';
import { CompetitionSchedulerModule } from './scheduler/scheduler.module';
import { ScoringModule } from './scoring/scoring.module';
import { SetupModule } from './setup/setup.module';
import { SpreadsheetsModule } from './spreadsheets/spreadsheets.module';
import { TeamsModule } from './teams/teams.module';

/** All of this library. To use one of its services, import the module that exports it. */
@Module({
  imports: [
    CompetitionReadingModule,
    ClubGamesModule,
    SetupModule,
    EntryModule,
    PairsModule,
    KeysModule,
    ArmyListsModule,
    BadgesModule,
    EventPageModule,
    RoundsModule,
    TeamsModule,
    ResultsModule,
    ScoringModule,
    ChallengesModule,
    BattlePlayersModule,
    RecordsModule,
    RankingsModule,
    RosterModule,
    CompetitionSchedulerModule,
    SpreadsheetsModule,
  ],
})
export class CompetitionsModule {}
