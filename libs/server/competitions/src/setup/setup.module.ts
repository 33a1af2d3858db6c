import { Module } from '@nestjs/common';
import { ScenariosModule } from '../../../battles/src/scenarios/scenarios.module';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { CompetitionCoreModule } from '../core/core.module';
import { RatingsModule } from '../ratings/ratings.module';
import { CredentialsModule } from '../../../identity/src/credentials/credentials.module';
import { PlanChecks } from './plan-checks';
import { setupGraphql } from './setup.graphql';
import { SetupResolver } from './setup.resolver';
import { SetupService } from './setup.service';

@Module({
  imports: [CompetitionCoreModule, CredentialsModule, RatingsModule, ScenariosModule],
  providers: [PlanChecks, SetupService, SetupResolver],
  exports: [PlanChecks],
})
@GraphqlSchema(setupGraphql)
export class SetupModule {}
