import { armourBattlesEditor } from './armour-battles/editor';
import type { GameEditor } from './editor-kit/game-editor';
import { phoenixCommandEditor } from './phoenix-command/editor';

export const EDITORS: readonly GameEditor[] = [armourBattlesEditor, phoenixCommandEditor];

export const RULESETS = EDITORS.map(({ ruleset }) => ruleset);

export function editorOf(id: unknown): GameEditor | undefined {
  return EDITORS.find(({ ruleset }) => ruleset.id === id);
}
