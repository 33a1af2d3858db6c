import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { Drafts } from './drafts';
import { DraftsController } from './drafts.controller';
import { DraftsResolver } from './drafts.resolver';
import { Library } from './library';
import { SavedScenarios } from './saved-scenarios';
import { ScenariosController } from './scenarios.controller';
import { scenariosGraphql } from './scenarios.graphql';
import { ScenariosResolver } from './scenarios.resolver';
import { Setups } from './setups';

@Global()
@Module({
  controllers: [ScenariosController, DraftsController],
  providers: [Library, SavedScenarios, Setups, ScenariosResolver, Drafts, DraftsResolver],
  exports: [Library, SavedScenarios, Setups, Drafts],
})
@GraphqlSchema(scenariosGraphql)
export class ScenariosModule {}
