import { Injectable } from '@nestjs/common';
import {
  botsOf,
  prepareForAnyTable,
  prepareSetup,
  type Prepared,
  standardSetup,
  type Ruleset,
  type Setup,
  type SetupRequest,
} from '@sandtable/battle';
import { Document, isScalar, visit } from 'yaml';
import { failed, invalidFile, notFound, type Failure } from '../common/failures';
import { Settings } from '../settings';
import { briefingOf, previewOf } from './briefing';
import type { RulesetInfo, Scenario, ScenarioFile } from './scenarios.shapes';

export interface Playable {
  ruleset: Ruleset;
  setup: Setup;
}

/** YAML with each list of plain values on one line, as a person would write a point. */
function yamlOf(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ flowCollectionPadding: false });
}

function scenarioOf({ ruleset, setup }: Playable, text: string): Scenario {
  return { ...briefingOf(ruleset, setup.scenario), preview: previewOf(ruleset, setup), text };
}

function playableIn(prepared: Prepared): Playable | Failure {
  return prepared.ok ? prepared : invalidFile(prepared.source, prepared.problems);
}

/** What ships with the rulesets, and the checking of what does not. */
@Injectable()
export class Library {
  private shipped: Scenario[] | undefined;
  private games: RulesetInfo[] | undefined;

  constructor(private readonly settings: Settings) {}

  rulesets(): RulesetInfo[] {
    return (this.games ??= this.settings.rulesets.map((ruleset) => {
      const { id, name, version, typePrefix, pack } = ruleset;
      const bots = botsOf(ruleset).map((bot) => bot.name);
      return {
        id,
        name,
        version,
        typePrefix,
        bots,
        tables: ruleset.packTables(pack),
        packText: yamlOf(pack),
      };
    }));
  }

  scenarios(): Scenario[] {
    return (this.shipped ??= this.settings.rulesets.flatMap((ruleset) =>
      ruleset.scenarios.map((scenario) =>
        scenarioOf({ ruleset, setup: standardSetup(ruleset, scenario) }, yamlOf(scenario)),
      ),
    ));
  }

  scenario(id: string): Scenario | Failure {
    return this.scenarios().find((scenario) => scenario.id === id) ?? notFound('scenario');
  }

  check({ text, pack }: ScenarioFile): Scenario | Failure {
    const playable = playableIn(prepareForAnyTable(this.settings.rulesets, { scenario: { text }, pack }));
    return failed(playable) ? playable : scenarioOf(playable, text);
  }

  prepare(request: SetupRequest): Playable | Failure {
    return playableIn(prepareSetup(this.settings.rulesets, request));
  }
}
