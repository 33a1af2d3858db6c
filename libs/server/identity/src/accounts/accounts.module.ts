import { Module } from '@nestjs/common';
import { GraphqlSchema, SERVER_OPTIONS } from '@sandtable/server-platform';
import { HooksModule } from '../hooks/hooks.module';
import { ClubsModule } from '../clubs/clubs.module';
import { CredentialsModule } from '../credentials/credentials.module';
import { AccountsController } from './accounts.controller';
import { accountsGraphql } from './accounts.graphql';
import { AccountsResolver } from './accounts.resolver';
import { Administration } from './administration';
import { AdministrationResolver } from './administration.resolver';
import { Housekeeping } from './housekeeping';
import { JoinLinks } from './links/join-links';
import { joinLinksGraphql } from './links/join-links.graphql';
import { JoinLinksResolver } from './links/join-links.resolver';
import { LinksResolver } from './links/links.resolver';
import { OneTimeLinks } from './links/one-time-links';
import { LinkRedeemer } from './links/link-redeemer';
import { OwnAccount } from './own-account';
import { PasswordChecks } from './password-checks';
import { Passwords, OWASP_COST, type PasswordOptions } from './passwords';
import { Privacy } from './privacy';
import { AccountLetters } from './recovery/account-letters';
import { AccountRecovery } from './recovery/account-recovery';
import { recoveryGraphql } from './recovery/recovery.graphql';
import { RecoveryResolver } from './recovery/recovery.resolver';
import { SigningIn } from './sign-in';
import { SigningUp } from './sign-up';

/** Signing up and in, one-time links, and privacy. Owns the tables `account`, `one_time_link` and `throttle`. */
@Module({
  imports: [ClubsModule, CredentialsModule, HooksModule],
  controllers: [AccountsController],
  providers: [
    {
      provide: Passwords,
      useFactory: ({ passwordCost = OWASP_COST }: PasswordOptions) => new Passwords(passwordCost),
      inject: [SERVER_OPTIONS],
    },
    PasswordChecks,
    SigningUp,
    SigningIn,
    OwnAccount,
    Privacy,
    Administration,
    OneTimeLinks,
    Housekeeping,
    LinkRedeemer,
    AccountsResolver,
    AdministrationResolver,
    LinksResolver,
    JoinLinks,
    JoinLinksResolver,
    AccountLetters,
    AccountRecovery,
    RecoveryResolver,
  ],
  exports: [AccountLetters, OneTimeLinks, Privacy],
})
@GraphqlSchema(accountsGraphql, joinLinksGraphql, recoveryGraphql)
export class AccountsModule {}
