import { armourBattlesUi } from './armour-battles';
import type { GameUi } from './game-ui';
import { phoenixCommandUi } from './phoenix-command';

export const GAMES: readonly GameUi[] = [armourBattlesUi, phoenixCommandUi];

export function gameOf(ruleset: string): GameUi | undefined {
  return GAMES.find((game) => game.ruleset.id === ruleset);
}
