import { Module, type DynamicModule } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import type { ApiTypes } from '../../../libs/server/platform/src/graphql/api-types';
import { Database } from '../../../libs/server/platform/src/database/database';
import { apolloOptions } from '../../../libs/server/platform/src/graphql/apollo-options';
import { PlatformModule } from '../../../libs/server/platform/src/platform.module';
import { PermissionGuard } from '../../../libs/server/identity/src/permissions/guard';
import { GuestsModule } from '../../../libs/server/identity/src/guests/guests.module';
import { IdempotencyModule } from '../../../libs/server/identity/src/idempotency/idempotency.module';
import { QuotasModule } from '../../../libs/server/identity/src/quotas/quotas.module';
import { AccountsModule } from '../../../libs/server/identity/src/accounts/accounts.module';
import { ClubsModule } from '../../../libs/server/identity/src/clubs/clubs.module';
import { TokensModule } from '../../../libs/server/identity/src/tokens/tokens.module';
import { BattlesModule } from '../../../libs/server/battles/src/battles.module';
import { CompetitionsModule } from '../../../libs/server/competitions/src/competitions.module';
import { NotificationsModule } from '../../../libs/server/notifications/src/notifications.module';
import { PermissionsModule } from '../../../libs/server/identity/src/permissions/permissions.module';
import { EndingsModule } from './backups/endings/endings.module';
import { PersonalDataModule } from './personal-data.module';
import { DemoModule } from './demo/demo.module';
import type { FullOptions } from './server-options';
import { StatusModule } from './status/status.module';

@Module({
  imports: [
    // Identity
    PermissionsModule,
    GuestsModule,
    IdempotencyModule,
    QuotasModule,
    AccountsModule,
    ClubsModule,
    TokensModule,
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
  providers: [{ provide: APP_INTERCEPTOR, useClass: PermissionGuard }],
})
export class AppModule {
  static forRoot(options: FullOptions, database: Database, types: ApiTypes): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.forRoot(options, database), GraphQLModule.forRoot(apolloOptions(types))],
    };
  }
}
