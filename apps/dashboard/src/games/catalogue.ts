import { use } from 'react';
import { download, type Download } from '../api/download';
import type { GameUi } from './game-ui';

/** What a page can say of a game without loading it. */
export interface ListedGame {
  id: string;
  name: string;
  /** A few words for somebody who does not know the game. */
  blurb: string;
  ui: Download<GameUi>;
}

export const CATALOGUE: readonly ListedGame[] = [
  {
    id: 'armour-battles',
    name: 'Combat HQ: Armour Battles',
    blurb: 'Tank battles, where the Command Dice decide how much you get done.',
    ui: download(async () => (await import('./armour-battles')).armourBattlesUi),
  },
  {
    id: 'phoenix-command',
    name: 'Phoenix Command',
    blurb: 'Infantry skirmishes, figure by figure, won by leaders and nerve.',
    ui: download(async () => (await import('./phoenix-command')).phoenixCommandUi),
  },
];

export function listedGame(id: string): ListedGame | undefined {
  return CATALOGUE.find((game) => game.id === id);
}

/** A game's components. It suspends while they are downloaded. */
export function useGame(game: ListedGame): GameUi {
  return use(game.ui.get());
}
