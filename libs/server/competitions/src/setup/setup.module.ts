import { Module } from '@nestjs/common';
import { ScenariosModule } from '@sandtable/server-battles';
import { CredentialsModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { PlanChecks } from './plan-checks';
import { setupGraphql } from './setup.graphql';
import { SetupResolver } from './setup.resolver';
import { SetupService } from './setup.service';

@Module({
  imports: [CompetitionCoreModule, CredentialsModule, ScenariosModule],
  providers: [PlanChecks, SetupService, SetupResolver],
  exports: [PlanChecks],
})
@GraphqlSchema(setupGraphql)
export class SetupModule {}
