import { Injectable } from '@nestjs/common';
import {
  botsOf,
  standardSetup,
  type Ruleset,
  type ScenarioBase,
  type Setup,
  type SetupRequest,
} from '@sandtable/battle';
import {
  invalidFile,
  notFound,
  ofGame,
  rulesetIn,
  Settings,
  Workers,
  type Failure,
  type Share,
} from '@sandtable/server-platform';
import { Document, isScalar, visit } from 'yaml';
import { briefingOf, previewOf } from './briefing';
import { readScenarioJob, readSetup, readSetupJob } from './scenario-reading';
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

function shippedScenario(ruleset: Ruleset, scenario: ScenarioBase): Scenario {
  const preview = ofGame(ruleset, previewOf(ruleset, standardSetup(ruleset, scenario)));
  return { ...briefingOf(ruleset, scenario), preview, text: yamlOf(scenario) };
}

/** What ships with the rulesets, and the checking of what does not. */
@Injectable()
export class ScenarioLibrary {
  private shipped: Scenario[] | undefined;
  private games: RulesetInfo[] | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly workers: Workers,
  ) {}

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
      ruleset.scenarios.map((scenario) => shippedScenario(ruleset, scenario)),
    ));
  }

  scenario(id: string): Scenario | Failure {
    return this.scenarios().find((scenario) => scenario.id === id) ?? notFound('scenario');
  }

  async check(share: Share, { text, pack }: ScenarioFile): Promise<Scenario | Failure> {
    const read = await this.workers.run(readScenarioJob, share, { text, pack });
    if (!read.ok) return invalidFile(read.source, read.problems);
    return { ...read.briefing, text, preview: ofGame({ id: read.briefing.ruleset }, read.preview) };
  }

  /** Call it outside any transaction. */
  async prepare(share: Share, request: SetupRequest): Promise<Playable | Failure> {
    const { rulesets } = this.settings;
    const isShipped = 'id' in request.scenario && request.pack === undefined;
    const read = isShipped
      ? readSetup(request, rulesets)
      : await this.workers.run(readSetupJob, share, request);
    if (!read.ok) return invalidFile(read.source, read.problems);
    return { ruleset: rulesetIn(rulesets, read.ruleset), setup: read.setup };
  }
}
