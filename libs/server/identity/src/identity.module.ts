import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module';
import { ClubsModule } from './clubs/clubs.module';
import { CredentialsModule } from './credentials/credentials.module';
import { GuardModule } from './guard/guard.module';
import { GuestsModule } from './guests/guests.module';
import { HooksModule } from './hooks/hooks.module';
import { QuotasModule } from './quotas/quotas.module';
import { TokensModule } from './tokens/tokens.module';
import { VisitorsModule } from './visitors/visitors.module';

/** All of this library. Each module imports only those before it. */
@Module({
  imports: [
    HooksModule,
    CredentialsModule,
    QuotasModule,
    GuardModule,
    GuestsModule,
    ClubsModule,
    TokensModule,
    AccountsModule,
    VisitorsModule,
  ],
})
export class IdentityModule {}
