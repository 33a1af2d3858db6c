import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { Database } from './database/database';
import { ErrorFilter } from './http/error-filter';
import { SERVER_OPTIONS, Settings, type PlatformOptions } from './settings/settings';
import { MetricsModule } from './metrics/metrics.module';
import { WorkersModule } from './workers/workers.module';
import { FairnessModule } from './fairness/fairness.module';
import { SubscriptionsModule } from './subscriptions/subscriptions.module';
import { RestModule } from './rest/rest.module';
import { ServerModule } from './server/server.module';

const MODULES = [MetricsModule, WorkersModule, FairnessModule, SubscriptionsModule, RestModule, ServerModule];

/** The basics, which every module may inject without importing anything. */
@Module({ imports: MODULES, exports: MODULES })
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
