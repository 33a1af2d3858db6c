import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { BotPlayer } from './automation/bot-player';
import { Scheduler } from './automation/scheduler';
import { BattleCreation } from './battles/battle-creation';
import { BattleStore } from './battles/battle-store';
import { BattlesController } from './battles/battles.controller';
import { BattlesResolver } from './battles/battles.resolver';
import { Battles } from './battles/battles.service';
import { Seats } from './battles/seats.service';
import { ChatController } from './chat/chat.controller';
import { ChatResolver } from './chat/chat.resolver';
import { Chat } from './chat/chat.service';
import { RateLimits } from './common/rate-limits';
import { Database } from './database/database';
import { BattleFiles } from './files/battle-files';
import { FilesController } from './files/files.controller';
import { FilesResolver } from './files/files.resolver';
import type { ApiTypes } from './graphql/api-types';
import { apolloOptions } from './graphql/apollo-options';
import { Credentials } from './guests/credentials';
import { GuestsController } from './guests/guests.controller';
import { GuestsResolver } from './guests/guests.resolver';
import { Guests } from './guests/guests.service';
import { ErrorFilter } from './http/error-filter';
import { EntryStore } from './log/entry-store';
import { Feeds } from './log/feeds';
import { Referee } from './log/referee';
import { SnapshotStore } from './log/snapshot-store';
import { States } from './log/states';
import { Orders } from './play/orders.service';
import { PlayController } from './play/play.controller';
import { PlayResolver } from './play/play.resolver';
import { Reports } from './play/reports';
import { Library } from './scenarios/library';
import { SavedScenarios } from './scenarios/saved-scenarios';
import { ScenariosController } from './scenarios/scenarios.controller';
import { ScenariosResolver } from './scenarios/scenarios.resolver';
import { Setups } from './scenarios/setups';
import { Links } from './server/links';
import { ServerController } from './server/server.controller';
import { ServerResolver } from './server/server.resolver';
import { Settings } from './settings';

export const CONTROLLERS = [
  ServerController,
  GuestsController,
  ScenariosController,
  BattlesController,
  PlayController,
  ChatController,
  FilesController,
];

const PROVIDERS_BY_FEATURE = [
  [Links, RateLimits, ServerResolver],
  [Credentials, Guests, GuestsResolver],
  [Library, SavedScenarios, Setups, ScenariosResolver],
  [EntryStore, SnapshotStore, States, Feeds, Referee],
  [BattleStore, Battles, BattleCreation, Seats, BattlesResolver],
  [Reports, Orders, PlayResolver],
  [Chat, ChatResolver],
  [BattleFiles, FilesResolver],
  [BotPlayer, Scheduler],
];

@Module({})
export class AppModule {
  static with(settings: Settings, database: Database, types: ApiTypes): DynamicModule {
    return {
      module: AppModule,
      imports: [GraphQLModule.forRoot(apolloOptions(types))],
      controllers: CONTROLLERS,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        { provide: APP_FILTER, useClass: ErrorFilter },
        ...PROVIDERS_BY_FEATURE.flat(),
      ],
    };
  }
}
