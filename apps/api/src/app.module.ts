import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Database } from './database/database';
import { CONTROLLERS, PROVIDERS } from './features';
import type { ApiTypes } from './graphql/api-types';
import { apolloOptions } from './graphql/apollo-options';
import { ErrorFilter } from './http/error-filter';
import { Settings } from './settings';

@Module({})
export class AppModule {
  static with(settings: Settings, database: Database, types: ApiTypes): DynamicModule {
    return {
      module: AppModule,
      imports: [GraphQLModule.forRoot(apolloOptions(types))],
      controllers: CONTROLLERS,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        { provide: APP_FILTER, useClass: ErrorFilter },
        ...PROVIDERS,
      ],
    };
  }
}
