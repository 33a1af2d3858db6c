import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { Database } from './database/database';
import { ErrorFilter } from './http/error-filter';
import { Settings } from './settings/settings';

@Module({})
export class PlatformModule {
  /** The settings and the database are made before Nest starts, and every module may inject them. */
  static forRoot(settings: Settings, database: Database): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
      exports: [Settings, Database],
    };
  }
}
