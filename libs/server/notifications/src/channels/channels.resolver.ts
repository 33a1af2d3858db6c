import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyAccount, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, CheckedInput, type Failure } from '@sandtable/server-platform';
import { choosingSchema, type Choosing } from '../inbox/inbox.shapes';
import { Channels } from './channels.service';
import { pushSubscriptionSchema, type NotificationSettings, type PushSubscription } from './channels.shapes';

type Outcome = Promise<NotificationSettings | Failure>;

@Resolver()
export class ChannelsResolver {
  constructor(private readonly channels: Channels) {}

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Query()
  myNotificationSettings(@CurrentCaller() caller: Caller): Outcome {
    return this.channels.settingsOf(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  setNotificationChoice(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(choosingSchema) choosing: Choosing,
  ): Outcome {
    return this.channels.choose(caller, choosing);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  setMailed(@CurrentCaller() caller: Caller, @Args('on') on: boolean): Outcome {
    return this.channels.setMailed(caller, on);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  setPushSubscription(
    @CurrentCaller() caller: Caller,
    @CheckedInput(pushSubscriptionSchema) subscription: PushSubscription,
  ): Outcome {
    return this.channels.subscribe(caller, subscription);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  removePushSubscription(@CurrentCaller() caller: Caller): Outcome {
    return this.channels.unsubscribe(caller);
  }
}
