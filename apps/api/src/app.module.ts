import { Module, type DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { ApiTypes } from '../../../libs/server/platform/src/graphql/api-types';
import { Database } from '../../../libs/server/platform/src/database/database';
import { apolloOptions } from '../../../libs/server/platform/src/graphql/apollo-options';
import { PlatformModule } from '../../../libs/server/platform/src/platform.module';
import { BattlesModule } from '../../../libs/server/battles/src/battles.module';
import { CompetitionsModule } from '../../../libs/server/competitions/src/competitions.module';
import { NotificationsModule } from '../../../libs/server/notifications/src/notifications.module';
import { IdentityModule } from '../../../libs/server/identity/src/identity.module';
import { EndingsModule } from './backups/endings/endings.module';
import { PersonalDataModule } from './personal-data.module';
import { DemoModule } from './demo/demo.module';
import type { FullOptions } from './server-options';
import { StatusModule } from './status/status.module';

@Module({
  imports: [
    // Identity
    IdentityModule,
    // Battles
    BattlesModule,
    // Competitions
    CompetitionsModule,
    // Notifications
    NotificationsModule,
    // The application's own
    PersonalDataModule,
    EndingsModule,
    StatusModule,
    DemoModule,
  ],
})
export class AppModule {
  static forRoot(options: FullOptions, database: Database, types: ApiTypes): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.forRoot(options, database), GraphQLModule.forRoot(apolloOptions(types))],
    };
  }
}
