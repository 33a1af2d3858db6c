import type { Feature } from '../../../platform/src/common/feature';
import { LiveAccess } from '../permissions/live-access';
import { Settings } from '../../../platform/src/settings/settings';
import { AccountsController } from './accounts.controller';
import { accountData } from './accounts.data';
import { accountsGraphql } from './accounts.graphql';
import { AccountsResolver } from './accounts.resolver';
import { Administration } from './administration';
import { AdministrationResolver } from './administration.resolver';
import { Housekeeping } from './housekeeping';
import { LinksResolver } from './links/links.resolver';
import { OneTimeLinks } from './links/one-time-links';
import { OwnAccount } from './own-account';
import { PasswordChecks } from './password-checks';
import { Passwords } from './passwords';
import { Privacy } from './privacy';
import { Sessions } from './sessions';
import { SigningIn } from './sign-in';
import { SigningUp } from './sign-up';

export const accountsFeature: Feature = {
  controllers: [AccountsController],
  providers: [
    {
      provide: Passwords,
      useFactory: (settings: Settings) => new Passwords(settings.passwordCost),
      inject: [Settings],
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
    AccountsResolver,
    AdministrationResolver,
    LinksResolver,
  ],
  graphql: [accountsGraphql],
  background: [LiveAccess, Housekeeping, Privacy],
  personalData: [accountData],
};
