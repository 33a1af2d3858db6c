import { Controller, Param } from '@nestjs/common';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  deletedSchema,
  editQuerySchema,
  ExpectedRevision,
  forwardPageSchema,
  Operation,
  shareOf,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { ScenarioLibrary } from './scenario-library';
import { SavedScenarios } from './saved-scenarios';
import * as shapes from './scenarios.shapes';
import type { RulesetInfo, SavedScenario, SavedSummary, Scenario, ScenarioFile } from './scenarios.shapes';

@Controller()
export class ScenariosController {
  constructor(
    private readonly library: ScenarioLibrary,
    private readonly saved: SavedScenarios,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/rulesets', 'The games that this server referees.', {
    answer: shapes.rulesetSchema.array(),
  })
  rulesets(): RulesetInfo[] {
    return this.library.rulesets();
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/scenarios', 'The shipped scenarios.', { answer: shapes.scenarioSchema.array() })
  scenarios(): Scenario[] {
    return this.library.scenarios();
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/scenarios/:id', 'One shipped scenario.', {
    answer: shapes.scenarioSchema,
    failures: ['NotFound'],
  })
  scenario(@Param('id') id: string): Scenario | Failure {
    return this.library.scenario(id);
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('POST /api/v1/scenario-checks', 'Checks a scenario of your own, and stores nothing.', {
    body: shapes.scenarioFileSchema,
    answer: shapes.scenarioSchema,
    failures: ['InvalidFile'],
  })
  checkScenario(
    @CurrentCaller() caller: Caller,
    @CheckedBody() file: ScenarioFile,
  ): Promise<Scenario | Failure> {
    return this.library.check(shareOf(caller), file);
  }

  @Allow(anyone, { scope: 'play' })
  @Operation('GET /api/v1/saved-scenarios', "The caller's saved scenarios, newest first.", {
    query: forwardPageSchema,
    answer: shapes.savedConnectionSchema,
  })
  myScenarios(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() page: ForwardPage,
  ): Promise<Connection<SavedSummary>> {
    return this.saved.mine(caller, page);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('POST /api/v1/saved-scenarios', 'Checks a scenario and keeps it for the caller.', {
    body: shapes.scenarioFileSchema,
    answer: shapes.savedScenarioSchema,
    status: 201,
    failures: ['InvalidFile', 'Conflict', 'Forbidden'],
  })
  saveScenario(
    @CurrentCaller() caller: Caller,
    @CheckedBody() file: ScenarioFile,
  ): Promise<SavedScenario | Failure> {
    return this.saved.save(caller, undefined, file);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('GET /api/v1/saved-scenarios/:id', "One of the caller's saved scenarios.", {
    answer: shapes.savedScenarioSchema,
  })
  savedScenario(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<SavedScenario | Failure> {
    return this.saved.get(caller, id);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('PUT /api/v1/saved-scenarios/:id', 'Replaces a saved scenario.', {
    query: editQuerySchema,
    body: shapes.scenarioFileSchema,
    answer: shapes.savedScenarioSchema,
    failures: ['InvalidFile', 'NotFound', 'Forbidden'],
  })
  replaceScenario(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() file: ScenarioFile,
    @ExpectedRevision() expected: Expected,
  ): Promise<SavedScenario | Failure> {
    return this.saved.save(caller, id, file, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('DELETE /api/v1/saved-scenarios/:id', 'Deletes a saved scenario. Battles keep their own copy.', {
    answer: deletedSchema,
  })
  deleteScenario(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.saved.delete(caller, id);
  }
}
