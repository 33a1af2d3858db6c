import { Module } from '@nestjs/common';
import { ChannelsModule } from './channels/channels.module';
import { InboxModule } from './inbox/inbox.module';
import { WebhooksModule } from './webhooks/webhooks.module';

/** Every way of telling people what happened. The inbox and the webhooks subscribe to what is published. */
@Module({ imports: [InboxModule, ChannelsModule, WebhooksModule] })
export class NotificationsModule {}
