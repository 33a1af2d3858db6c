import { Injectable } from '@nestjs/common';
import type { SetupRequest } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import { failed, malformedField, Settings, shareOf, type Failure } from '@sandtable/server-platform';
import type { CreateBattle } from './creation.shapes';
import { ScenarioLibrary, type Playable } from '../scenarios/scenario-library';
import { optionValuesOf } from '../scenarios/options';
import { SavedScenarios } from '../scenarios/saved-scenarios';

/** Turns what a creator chose into a checked setup. */
@Injectable()
export class Setups {
  constructor(
    private readonly settings: Settings,
    private readonly library: ScenarioLibrary,
    private readonly saved: SavedScenarios,
  ) {}

  async forBattle(caller: Caller, input: CreateBattle): Promise<Playable | Failure> {
    const source = await this.sourceOf(caller, input);
    if (failed(source)) return source;
    const { table, dice, clock, correspondence, pack = source.pack } = input;
    const options = optionValuesOf(this.settings.rulesets, input.options ?? []);
    return this.library.prepare(shareOf(caller), {
      scenario: source.scenario,
      pack,
      options,
      table,
      dice,
      clock,
      correspondence,
    });
  }

  private async sourceOf(
    caller: Caller,
    { scenario, savedScenario, scenarioText }: CreateBattle,
  ): Promise<SetupRequest | Failure> {
    if ([scenario, savedScenario, scenarioText].filter((each) => each !== undefined).length !== 1) {
      throw malformedField('scenario', 'Give exactly one of scenario, savedScenario and scenarioText');
    }
    if (scenario !== undefined) return { scenario: { id: scenario } };
    if (scenarioText !== undefined) return { scenario: { text: scenarioText } };
    const row = await this.saved.owned(caller, savedScenario ?? '');
    return failed(row) ? row : { scenario: { text: row.text }, pack: row.pack ?? undefined };
  }
}
