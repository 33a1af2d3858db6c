import { Module, type DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { BattlesModule } from '@sandtable/server-battles';
import { CompetitionsModule } from '@sandtable/server-competitions';
import { IdentityModule } from '@sandtable/server-identity';
import { NotificationsModule } from '@sandtable/server-notifications';
import { apolloOptions, Database, PlatformModule, type ApiTypes } from '@sandtable/server-platform';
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
