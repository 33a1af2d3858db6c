import { offer, peer } from '../child';
import { millisecondsOf } from '../comparison';

interface State {
  G: { moves: number };
}

const { CreateGameReducer, InitializeGame } = peer<{
  CreateGameReducer(options: { game: object }): (state: State, action: object) => State;
  InitializeGame(options: { game: object; numPlayers: number }): State;
}>('boardgame.io/dist/cjs/internal.js');

const MOVE = { type: 'MAKE_MOVE', payload: { type: 'count', args: [], playerID: '0' } };

const methods = {
  /** As its log viewer rewinds: every move from the first. The move only counts, so no rule of ours slows it. */
  seekMilliseconds({ position, targets }: { position: object; targets: number[] }): Promise<number> {
    const game = {
      setup: () => ({ ...position, moves: 0 }),
      moves: { count: ({ G }: State) => void (G.moves += 1) },
      disableUndo: true,
    };
    const reducer = CreateGameReducer({ game });
    const initial = InitializeGame({ game, numPlayers: 2 });
    return millisecondsOf(() => {
      for (const target of targets) {
        let state = initial;
        for (let moves = 0; moves < target; moves++) state = reducer(state, MOVE);
        if (state.G.moves !== target) throw new Error('boardgame.io refused a move.');
      }
    });
  },
};
offer(methods);

export type Boardgame = typeof methods;
