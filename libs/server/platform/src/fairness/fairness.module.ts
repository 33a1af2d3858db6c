import { Module } from '@nestjs/common';
import { MetricsModule } from '../metrics/metrics.module';
import { Allowances } from './allowances';
import { RateLimits } from './rate-limits';
import { Turns } from './turns';

/** Each visitor's share of the main thread, the database and memory. */
@Module({
  imports: [MetricsModule],
  providers: [Allowances, RateLimits, Turns],
  exports: [Allowances, RateLimits, Turns],
})
export class FairnessModule {}
