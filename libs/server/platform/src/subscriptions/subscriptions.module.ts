import { Module } from '@nestjs/common';
import { FairnessModule } from '../fairness/fairness.module';
import { MetricsModule } from '../metrics/metrics.module';
import { Renderings } from './renderings';
import { Subscribers } from './subscribers';

/** What WebSockets and event streams have in common. */
@Module({
  imports: [FairnessModule, MetricsModule],
  providers: [Renderings, Subscribers],
  exports: [Renderings, Subscribers],
})
export class SubscriptionsModule {}
