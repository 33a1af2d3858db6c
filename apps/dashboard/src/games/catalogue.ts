import { use } from 'react';
import type { GameUi } from './game-ui';

/** What a page can say of a game without loading it. */
export interface ListedGame {
  id: string;
  name: string;
  /** A few words for somebody who does not know the game. */
  blurb: string;
  load(): Promise<GameUi>;
}

export const CATALOGUE: readonly ListedGame[] = [
  {
    id: 'armour-battles',
    name: 'Combat HQ: Armour Battles',
    blurb: 'Tank battles, where the Command Dice decide how much you get done.',
    load: async () => (await import('./armour-battles')).armourBattlesUi,
  },
  {
    id: 'phoenix-command',
    name: 'Phoenix Command',
    blurb: 'Infantry skirmishes, figure by figure, won by leaders and nerve.',
    load: async () => (await import('./phoenix-command')).phoenixCommandUi,
  },
];

export function listedGame(id: string): ListedGame | undefined {
  return CATALOGUE.find((game) => game.id === id);
}

const loading = new Map<ListedGame, Promise<GameUi>>();

/** A game's rules and components. It suspends while they are downloaded. */
export function useGame(game: ListedGame): GameUi {
  const loaded = loading.get(game) ?? game.load();
  loading.set(game, loaded);
  return use(loaded);
}
