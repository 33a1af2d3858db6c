import { Module } from '@nestjs/common';
import { Metrics } from './metrics';

/** What /api/metrics reports. */
@Module({ providers: [Metrics], exports: [Metrics] })
export class MetricsModule {}
