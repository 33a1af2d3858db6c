import type { Feature } from '../../../platform/src/common/feature';
import { Drafts } from './drafts';
import { DraftsController } from './drafts.controller';
import { DraftsResolver } from './drafts.resolver';
import { Library } from './library';
import { SavedScenarios } from './saved-scenarios';
import { ScenariosController } from './scenarios.controller';
import { draftData, scenarioData } from './scenarios.data';
import { scenariosGraphql } from './scenarios.graphql';
import { ScenariosResolver } from './scenarios.resolver';
import { Setups } from './setups';

export const scenariosFeature: Feature = {
  controllers: [ScenariosController, DraftsController],
  providers: [Library, SavedScenarios, Setups, ScenariosResolver, Drafts, DraftsResolver],
  graphql: [scenariosGraphql],
  personalData: [scenarioData, draftData],
};
