import { armourBattlesEditor } from './armour-battles/editor';
import type { GameEditor } from './editor-kit/game-editor';
import { phoenixCommandEditor } from './phoenix-command/editor';

export const EDITORS: readonly GameEditor[] = [armourBattlesEditor, phoenixCommandEditor];

export const RULESETS = EDITORS.map(({ ui }) => ui.ruleset);

export function editorOf(ruleset: unknown): GameEditor | undefined {
  return EDITORS.find(({ ui }) => ui.ruleset.id === ruleset);
}
