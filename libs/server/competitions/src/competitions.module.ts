import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../platform/src/graphql/schema-part';
import { CompetitionChanges } from './core/competition-changes';
import { CompetitionNotices } from './core/competition-notices';
import { CompetitionVersions } from './core/competition-versions';
import { CompetitionsService } from './core/competitions.service';
import { entryGraphql } from './entry/entry.graphql';
import { EntryResolver } from './entry/entry.resolver';
import { EntryService } from './entry/entry.service';
import { GameBattles } from './game-battles/game-battles';
import { KeyedSeats } from './keys/keyed-seats';
import { keysGraphql } from './keys/keys.graphql';
import { KeysResolver } from './keys/keys.resolver';
import { CompetitionKeys } from './keys/keys.service';
import { ClubRatings } from './ratings/club-ratings';
import { CompetitionsController } from './reading/competitions.controller';
import { CompetitionsResolver } from './reading/competitions.resolver';
import { CompetitionPreviews } from './reading/previews';
import { readingGraphql } from './reading/reading.graphql';
import { ClubRecords } from './records/club-records';
import { MyGamesService } from './records/my-games';
import { PlayerRecords } from './records/player-records';
import { RecordsController } from './records/records.controller';
import { recordsGraphql } from './records/records.graphql';
import { RecordsResolver } from './records/records.resolver';
import { ShownGames } from './records/shown-games';
import { ResultsController } from './results/results.controller';
import { resultsGraphql } from './results/results.graphql';
import { ResultsResolver } from './results/results.resolver';
import { ResultsService } from './results/results.service';
import { RosterChanges } from './roster/roster-changes';
import { RosterChangesController } from './roster/roster-changes.controller';
import { RosterChangesResolver } from './roster/roster-changes.resolver';
import { LeagueWeeks } from './rounds/league-weeks';
import { PairingService } from './rounds/pairing.service';
import { roundsGraphql } from './rounds/rounds.graphql';
import { RoundsResolver } from './rounds/rounds.resolver';
import { CompetitionScheduler } from './scheduler/competition-scheduler';
import { PlanChecks } from './setup/plan-checks';
import { setupGraphql } from './setup/setup.graphql';
import { SetupResolver } from './setup/setup.resolver';
import { SetupService } from './setup/setup.service';
import { CompetitionViews } from './views/competition-views';
import { StandingsCache } from './views/standings-cache';

@Global()
@Module({
  controllers: [CompetitionsController, ResultsController, RecordsController, RosterChangesController],
  providers: [
    CompetitionsService,
    CompetitionChanges,
    CompetitionNotices,
    CompetitionVersions,
    CompetitionViews,
    StandingsCache,
    CompetitionPreviews,
    CompetitionsResolver,
    PlanChecks,
    SetupService,
    SetupResolver,
    EntryService,
    EntryResolver,
    CompetitionKeys,
    KeyedSeats,
    KeysResolver,
    PairingService,
    LeagueWeeks,
    RoundsResolver,
    GameBattles,
    ResultsService,
    CompetitionScheduler,
    ResultsResolver,
    ClubRatings,
    ClubRecords,
    ShownGames,
    PlayerRecords,
    MyGamesService,
    RecordsResolver,
    RosterChanges,
    RosterChangesResolver,
  ],
  exports: [
    CompetitionNotices,
    CompetitionsService,
    CompetitionChanges,
    CompetitionVersions,
    CompetitionViews,
    StandingsCache,
    CompetitionPreviews,
    PlanChecks,
    SetupService,
    EntryService,
    CompetitionKeys,
    KeyedSeats,
    PairingService,
    LeagueWeeks,
    GameBattles,
    ResultsService,
    CompetitionScheduler,
    ClubRatings,
    ClubRecords,
    ShownGames,
    PlayerRecords,
    MyGamesService,
    RosterChanges,
  ],
})
@GraphqlSchema(
  readingGraphql,
  setupGraphql,
  entryGraphql,
  keysGraphql,
  roundsGraphql,
  resultsGraphql,
  recordsGraphql,
)
export class CompetitionsModule {}
