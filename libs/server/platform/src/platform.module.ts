import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { Database } from './database/database';
import { ErrorFilter } from './http/error-filter';
import { SERVER_OPTIONS, Settings, type PlatformOptions } from './settings/settings';

@Module({})
export class PlatformModule {
  /** The options are read and the database is opened before Nest starts, and every module may inject them. */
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
