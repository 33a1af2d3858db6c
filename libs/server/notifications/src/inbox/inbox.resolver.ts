import { Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import {
  Allow,
  anyPerson,
  CurrentCaller,
  hasScope,
  missingScope,
  personId,
  type Caller,
} from '@sandtable/server-identity';
import {
  AS_IT_COMES,
  CheckedArgs,
  streamOf,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import { InboxFeeds } from './inbox-feeds';
import { Inbox } from './inbox.service';
import * as shapes from './inbox.shapes';
import type { Following, InboxPage, InboxUpdate, Marking, Notification, UnreadCount } from './inbox.shapes';

@Resolver()
export class InboxResolver {
  constructor(
    private readonly inbox: Inbox,
    private readonly feeds: InboxFeeds,
  ) {}

  @Allow(anyPerson, { scope: 'read' })
  @Query()
  myNotifications(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.inboxPageSchema) page: InboxPage,
  ): Promise<Connection<Notification>> {
    return this.inbox.page(personId(caller), page);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  async markNotificationsRead(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.markingSchema) { ids }: Marking,
  ): Promise<UnreadCount> {
    const left = await this.inbox.markRead(personId(caller), ids);
    this.feeds.wake([personId(caller)]);
    return left;
  }

  @Allow(anyPerson, { scope: 'read' })
  @Subscription('inboxUpdates', AS_IT_COMES)
  inboxUpdates(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(shapes.followingSchema) { watching }: Following,
  ): AsyncIterable<InboxUpdate | Failure> {
    const isRefused = watching && !hasScope(caller, 'play');
    return streamOf(isRefused ? missingScope(['play']) : this.feeds.follow(personId(caller), watching));
  }
}
