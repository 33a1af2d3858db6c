import { Context, Mutation, Query, Resolver } from '@nestjs/graphql';

import { CheckedArgs, type Failure } from '@sandtable/server-platform';
import { CurrentCaller, type GraphqlContext } from '../callers/current-caller';
import { Allow, anyPerson, anyone } from '../permissions';
import type { Caller, Guest } from '../callers/caller';
import { Guests } from './guests.service';
import { guestNameSchema, type GuestName, type NewGuest } from './guests.shapes';
import { Recovery, recoverySchema, type RecoveryLink, type RecoveryRequest } from './recovery';

@Resolver()
export class GuestsResolver {
  constructor(
    private readonly guests: Guests,
    private readonly recovery: Recovery,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  me(@CurrentCaller() caller: Caller): Guest | undefined {
    return caller.guest;
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  startSession(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(guestNameSchema) name: GuestName,
    @Context() { setCookie }: GraphqlContext,
  ): Promise<Guest | Failure> {
    return this.guests.startSession(caller, name, setCookie);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  createGuest(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(guestNameSchema) name: GuestName,
  ): Promise<NewGuest | Failure> {
    return this.guests.create(caller, name);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  renameGuest(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(guestNameSchema) name: GuestName,
  ): Promise<Guest | Failure> {
    return this.guests.rename(caller, name);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Query()
  hasRecoveryLink(@CurrentCaller() caller: Caller): Promise<boolean> {
    return this.recovery.hasLink(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  renewRecoveryLink(@CurrentCaller() caller: Caller): Promise<RecoveryLink | Failure> {
    return this.recovery.renew(caller);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Mutation()
  recoverGuest(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(recoverySchema) request: RecoveryRequest,
    @Context() { setCookie }: GraphqlContext,
  ): Promise<Guest | Failure> {
    return this.recovery.recover(caller, request, setCookie);
  }
}
