import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { Database } from './database/database';
import { Allowances } from './fairness/allowances';
import { RateLimits } from './fairness/rate-limits';
import { Turns } from './fairness/turns';
import { ErrorFilter } from './http/error-filter';
import { Metrics } from './metrics/metrics';
import { EventStreams } from './rest/event-stream';
import { Links } from './server/links';
import { Vacuuming } from './database/vacuuming';
import { NetworkAddresses } from './server/network-addresses';
import { Readiness } from './server/readiness';
import { SERVER_OPTIONS, Settings, type PlatformOptions } from './settings/settings';
import { Renderings } from './subscriptions/renderings';
import { Subscribers } from './subscriptions/subscribers';
import { Workers } from './workers/workers';

const SERVICES = [
  Allowances,
  EventStreams,
  Links,
  Metrics,
  NetworkAddresses,
  Vacuuming,
  RateLimits,
  Readiness,
  Renderings,
  Subscribers,
  Turns,
  Workers,
];

/** The basics, which every module may inject without importing anything. */
@Module({ providers: SERVICES, exports: SERVICES })
export class PlatformModule {
  /** The options are read and the database is opened before Nest starts. */
  static forRoot(options: PlatformOptions, database: Database): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      providers: [
        { provide: SERVER_OPTIONS, useValue: options },
        { provide: Settings, useValue: new Settings(options) },
        { provide: Database, useValue: database },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
      exports: [SERVER_OPTIONS, Settings, Database],
    };
  }
}
