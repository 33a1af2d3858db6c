import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { LiveAccess } from '../permissions/live-access';
import { HooksModule } from '../hooks/hooks.module';
import { AccountsController } from './accounts.controller';
import { accountsGraphql } from './accounts.graphql';
import { AccountsResolver } from './accounts.resolver';
import { Administration } from './administration';
import { AdministrationResolver } from './administration.resolver';
import { Housekeeping } from './housekeeping';
import { LinksResolver } from './links/links.resolver';
import { OneTimeLinks } from './links/one-time-links';
import { LinkRedeemer } from './links/redeeming';
import { OwnAccount } from './own-account';
import { PasswordChecks } from './password-checks';
import { Passwords, OWASP_COST, type PasswordOptions } from './passwords';
import { Privacy } from './privacy';
import { Sessions } from './sessions';
import { SigningIn } from './sign-in';
import { SigningUp } from './sign-up';
import { SERVER_OPTIONS } from '../../../platform/src/settings/settings';

@Global()
@Module({
  imports: [HooksModule],
  controllers: [AccountsController],
  providers: [
    {
      provide: Passwords,
      useFactory: ({ passwordCost = OWASP_COST }: PasswordOptions) => new Passwords(passwordCost),
      inject: [SERVER_OPTIONS],
    },
    PasswordChecks,
    Sessions,
    SigningUp,
    SigningIn,
    OwnAccount,
    Privacy,
    Administration,
    OneTimeLinks,
    LiveAccess,
    Housekeeping,
    LinkRedeemer,
    AccountsResolver,
    AdministrationResolver,
    LinksResolver,
  ],
  exports: [
    Passwords,
    PasswordChecks,
    Sessions,
    SigningUp,
    SigningIn,
    OwnAccount,
    Privacy,
    Administration,
    OneTimeLinks,
    LiveAccess,
    Housekeeping,
  ],
})
@GraphqlSchema(accountsGraphql)
export class AccountsModule {}
