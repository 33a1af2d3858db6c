import { Module } from '@nestjs/common';
import { SubscriptionsModule } from '../subscriptions/subscriptions.module';
import { EventStreams } from './event-stream';

/** Server-sent events. */
@Module({ imports: [SubscriptionsModule], providers: [EventStreams], exports: [EventStreams] })
export class RestModule {}
