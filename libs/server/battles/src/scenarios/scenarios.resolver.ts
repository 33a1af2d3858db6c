import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  forwardPageSchema,
  shareOf,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { ScenarioLibrary } from './scenario-library';
import { SavedScenarios } from './saved-scenarios';
import {
  scenarioFileSchema,
  type RulesetInfo,
  type SavedScenario,
  type SavedSummary,
  type Scenario,
  type ScenarioFile,
} from './scenarios.shapes';

@Resolver()
export class ScenariosResolver {
  constructor(
    private readonly library: ScenarioLibrary,
    private readonly saved: SavedScenarios,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  rulesets(): RulesetInfo[] {
    return this.library.rulesets();
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  scenarios(): Scenario[] {
    return this.library.scenarios();
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  scenario(@Args('id') id: string): Scenario | Failure {
    return this.library.scenario(id);
  }

  @Allow(anyone, { scope: 'read' })
  @Query()
  checkScenario(
    @CurrentCaller() caller: Caller,
    @CheckedInput(scenarioFileSchema) file: ScenarioFile,
  ): Promise<Scenario | Failure> {
    return this.library.check(shareOf(caller), file);
  }

  @Allow(anyone, { scope: 'play' })
  @Query()
  myScenarios(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<SavedSummary>> {
    return this.saved.mine(caller, page);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Query()
  savedScenario(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<SavedScenario | Failure> {
    return this.saved.get(caller, id);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  saveScenario(
    @CurrentCaller() caller: Caller,
    @CheckedInput(scenarioFileSchema) file: ScenarioFile,
    @ExpectedRevision() expected: Expected,
    @Args('id') id?: string | null,
  ): Promise<SavedScenario | Failure> {
    return this.saved.save(caller, id ?? undefined, file, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  deleteScenario(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.saved.delete(caller, id);
  }
}
