import { Module } from '@nestjs/common';
import { AccountsModule, HooksModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { InboxModule } from '../inbox/inbox.module';
import { Destinations } from '../sending/destinations';
import { ChannelSender } from './channel-sender';
import { ChannelSettings } from './channel-settings';
import { channelsGraphql } from './channels.graphql';
import { ChannelsResolver } from './channels.resolver';
import { Channels } from './channels.service';
import { Mailer } from './mailer';
import { Pusher } from './pusher';
import { Routes } from './routes';

/** Web Push and email. Owns the tables `notification_route` and `push_key`. */
@Module({
  imports: [AccountsModule, HooksModule, InboxModule],
  providers: [
    ChannelSender,
    ChannelSettings,
    Channels,
    ChannelsResolver,
    Destinations,
    Mailer,
    Pusher,
    Routes,
  ],
})
@GraphqlSchema(channelsGraphql)
export class ChannelsModule {}
