import { Injectable } from '@nestjs/common';
import { Database, failed, RateLimits, type Deleted, type Failure } from '@sandtable/server-platform';
import { personId, type Caller } from '../callers/caller';
import { accountFor } from './account-store';
import type { Account, Confirmation, DataExport } from './accounts.shapes';
import { PasswordChecks } from './password-checks';
import { Privacy } from './privacy';
import { Sessions } from '../credentials/sessions';
import type { SetCookie } from '../credentials/cookies';

/** What people do with their own data. */
@Injectable()
export class OwnAccount {
  constructor(
    private readonly database: Database,
    private readonly privacy: Privacy,
    private readonly checks: PasswordChecks,
    private readonly sessions: Sessions,
    private readonly rates: RateLimits,
  ) {}

  get(caller: Caller): Promise<Account | undefined> {
    return accountFor(this.database.manager, caller);
  }

  async export(caller: Caller): Promise<DataExport> {
    await this.rates.spend('exports', caller);
    return this.privacy.export(personId(caller));
  }

  async erase(
    caller: Caller,
    { password = '' }: Confirmation,
    setCookie?: SetCookie,
  ): Promise<Deleted | Failure> {
    const confirmed =
      caller.account && (await this.checks.confirm(caller, caller.account.username, password));
    const erased = failed(confirmed) ? confirmed : await this.privacy.erase(personId(caller));
    if (!failed(erased)) await this.sessions.leave(caller, setCookie);
    return erased;
  }
}
