import { Module } from '@nestjs/common';
import { WebhooksModule } from './webhooks/webhooks.module';

/** Every way of telling people what happened. Each subscribes to `BattleNotices` and `CompetitionNotices`. */
@Module({ imports: [WebhooksModule] })
export class NotificationsModule {}
