import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  CheckedArgs,
  searchPageSchema,
  type Connection,
  type Deleted,
  type Failure,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { administrator, Allow } from '../permissions';
import type { AccountSummary, OneTimeLink } from './accounts.shapes';
import { Administration } from './administration';
import { OneTimeLinks } from './links/one-time-links';

@Resolver()
export class AdministrationResolver {
  constructor(
    private readonly administration: Administration,
    private readonly links: OneTimeLinks,
  ) {}

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Query()
  accounts(@CheckedArgs(searchPageSchema) page: SearchPage): Promise<Connection<AccountSummary>> {
    return this.administration.accounts(page);
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Mutation()
  createSignUpLink(@CurrentCaller() caller: Caller): Promise<OneTimeLink | Failure> {
    return this.links.issue(caller, { purpose: 'signUp' });
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Mutation()
  createResetLink(
    @CurrentCaller() caller: Caller,
    @Args('account') accountId: string,
  ): Promise<OneTimeLink | Failure> {
    return this.links.issue(caller, { purpose: 'reset', accountId });
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Mutation()
  setAdministrator(
    @CurrentCaller() caller: Caller,
    @Args('account') id: string,
    @Args('isAdministrator') isAdministrator: boolean,
  ): Promise<AccountSummary | Failure> {
    return this.administration.setAdministrator(caller, id, isAdministrator);
  }

  @Allow(administrator, { scope: 'closed-to-tokens' })
  @Mutation()
  eraseAccount(@CurrentCaller() caller: Caller, @Args('account') id: string): Promise<Deleted | Failure> {
    return this.administration.erase(caller, id);
  }
}
