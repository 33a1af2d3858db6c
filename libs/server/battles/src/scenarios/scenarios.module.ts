import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { Drafts } from './drafts';
import { DraftsController } from './drafts.controller';
import { DraftsResolver } from './drafts.resolver';
import { SavedScenarios } from './saved-scenarios';
import { ScenarioLibrary } from './scenario-library';
import { ScenariosController } from './scenarios.controller';
import { scenariosGraphql } from './scenarios.graphql';
import { ScenariosResolver } from './scenarios.resolver';

/** Shipped and saved scenarios, and drafts. */
@Module({
  controllers: [DraftsController, ScenariosController],
  providers: [Drafts, SavedScenarios, ScenarioLibrary, DraftsResolver, ScenariosResolver],
  exports: [SavedScenarios, ScenarioLibrary],
})
@GraphqlSchema(scenariosGraphql)
export class ScenariosModule {}
