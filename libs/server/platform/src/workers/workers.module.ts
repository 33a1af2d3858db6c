import { Module } from '@nestjs/common';
import { MetricsModule } from '../metrics/metrics.module';
import { Workers } from './workers';

/** Heavy work, in other threads. */
@Module({ imports: [MetricsModule], providers: [Workers], exports: [Workers] })
export class WorkersModule {}
