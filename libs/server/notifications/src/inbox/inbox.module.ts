import { Module } from '@nestjs/common';
import { BattleStoreModule, RefereeModule } from '@sandtable/server-battles';
import { ChallengeNoticesModule, CompetitionCoreModule } from '@sandtable/server-competitions';
import { GraphqlSchema } from '@sandtable/server-platform';
import { InboxFeeds } from './inbox-feeds';
import { InboxKeeper } from './inbox-keeper';
import { InboxSubscriber } from './inbox-subscriber';
import { inboxGraphql } from './inbox.graphql';
import { InboxResolver } from './inbox.resolver';
import { Inbox } from './inbox.service';
import { InboxTimes } from './limits';
import { Reminders } from './reminders';

/** Each person's notifications. Owns the tables `queued_notice`, `notification` and `notification_choice`. */
@Module({
  imports: [BattleStoreModule, ChallengeNoticesModule, CompetitionCoreModule, RefereeModule],
  providers: [Inbox, InboxFeeds, InboxKeeper, InboxResolver, InboxSubscriber, InboxTimes, Reminders],
  exports: [InboxTimes],
})
@GraphqlSchema(inboxGraphql)
export class InboxModule {}
