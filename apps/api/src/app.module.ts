import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { PERSONAL_DATA } from '../../../libs/server/identity/src/accounts/personal-data';
import { Database } from '../../../libs/server/platform/src/database/database';
import { CONTROLLERS, PERSONAL_DATA_PARTS, PROVIDERS } from './features';
import type { ApiTypes } from '../../../libs/server/platform/src/graphql/api-types';
import { apolloOptions } from '../../../libs/server/platform/src/graphql/apollo-options';
import { ErrorFilter } from '../../../libs/server/platform/src/http/error-filter';
import { PermissionGuard } from '../../../libs/server/identity/src/permissions/guard';
import { Settings } from '../../../libs/server/platform/src/settings/settings';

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
        { provide: APP_INTERCEPTOR, useClass: PermissionGuard },
        { provide: PERSONAL_DATA, useValue: PERSONAL_DATA_PARTS },
        ...PROVIDERS,
      ],
    };
  }
}
