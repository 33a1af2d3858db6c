import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../platform/src/graphql/schema-part';
import { Desk } from './desk';
import { entryGraphql } from './entry/entry.graphql';
import { EntryResolver } from './entry/entry.resolver';
import { Entry } from './entry/entry.service';
import { KeyedSeats } from './keys/keyed-seats';
import { keysGraphql } from './keys/keys.graphql';
import { KeysResolver } from './keys/keys.resolver';
import { CompetitionKeys } from './keys/keys.service';
import { CompetitionsController } from './reading/competitions.controller';
import { Forecasts } from './reading/forecasts';
import { Presenter } from './reading/presenter';
import { CompetitionPreviews } from './reading/previews';
import { readingGraphql } from './reading/reading.graphql';
import { ReadingResolver } from './reading/reading.resolver';
import { ClubRatings } from './records/club-ratings';
import { ClubRecords } from './records/club-records';
import { MyGamesService } from './records/my-games';
import { PlayerRecords } from './records/player-records';
import { RecordsController } from './records/records.controller';
import { recordsGraphql } from './records/records.graphql';
import { RecordsResolver } from './records/records.resolver';
import { ShownGames } from './records/shown-games';
import { GameBattles } from './results/game-battles';
import { ResultsController } from './results/results.controller';
import { resultsGraphql } from './results/results.graphql';
import { ResultsResolver } from './results/results.resolver';
import { Results } from './results/results.service';
import { Sweep } from './results/sweep';
import { RosterChanges } from './roster/roster-changes';
import { RosterChangesController } from './roster/roster-changes.controller';
import { RosterChangesResolver } from './roster/roster-changes.resolver';
import { LeagueWeeks } from './rounds/league-weeks';
import { Pairing } from './rounds/pairing.service';
import { roundsGraphql } from './rounds/rounds.graphql';
import { RoundsResolver } from './rounds/rounds.resolver';
import { PlanChecks } from './setup/plan-checks';
import { setupGraphql } from './setup/setup.graphql';
import { SetupResolver } from './setup/setup.resolver';
import { CompetitionSetup } from './setup/setup.service';
import { Changes } from './store/changes';
import { CompetitionNotices } from './store/competition-notices';
import { Versions } from './store/versions';

@Global()
@Module({
  controllers: [CompetitionsController, ResultsController, RecordsController, RosterChangesController],
  providers: [
    Desk,
    Changes,
    CompetitionNotices,
    Versions,
    Presenter,
    Forecasts,
    CompetitionPreviews,
    ReadingResolver,
    PlanChecks,
    CompetitionSetup,
    SetupResolver,
    Entry,
    EntryResolver,
    CompetitionKeys,
    KeyedSeats,
    KeysResolver,
    Pairing,
    LeagueWeeks,
    RoundsResolver,
    GameBattles,
    Results,
    Sweep,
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
    Desk,
    Changes,
    Versions,
    Presenter,
    Forecasts,
    CompetitionPreviews,
    PlanChecks,
    CompetitionSetup,
    Entry,
    CompetitionKeys,
    KeyedSeats,
    Pairing,
    LeagueWeeks,
    GameBattles,
    Results,
    Sweep,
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
