import { readPack, standardSetup } from '@sandtable/battle';
import { outlineFrom } from '@sandtable/battlefield';
import { withDefaults } from '../../games/editor-kit/fields';
import type { ScenarioFile } from '../../games/editor-kit/paths';
import type { GameEditor, MappedScenario } from '../../games/editor-kit/game-editor';

export function packOf({ ruleset }: GameEditor, text: string | null): unknown {
  const own = text === null ? undefined : readPack(ruleset, text);
  return own?.ok ? own.value : ruleset.pack;
}

export function scenarioOf({ ruleset }: GameEditor, file: ScenarioFile): MappedScenario {
  return withDefaults(ruleset.schemas.scenario, file) as MappedScenario;
}

/** The start of the battle as an umpire would see it, even of a scenario that cannot yet be played. */
export function viewOf(game: GameEditor, scenario: MappedScenario, pack: unknown): unknown {
  const { ruleset } = game;
  const map = scenario.map && {
    ...scenario.map,
    terrain: scenario.map.terrain.filter(({ points }) => outlineFrom(points).length > 1),
  };
  const setup = { ...standardSetup(ruleset, game.drawable({ ...scenario, map }, pack)), pack };
  return ruleset.view(ruleset.initial(setup), 'umpire');
}
