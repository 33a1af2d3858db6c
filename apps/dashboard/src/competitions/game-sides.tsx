import type { Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { SideMark } from '../ui';
import type { GameSide } from './data/shapes';

export const GAME_SIDES = ['first', 'second'] as const;

/** Which side each player of a game takes in its battle. */
export const SIDE_OF: Record<GameSide, Side> = { first: 'blue', second: 'red' };

export function otherSide(side: GameSide): GameSide {
  return side === 'first' ? 'second' : 'first';
}

export function GameSideMark({ side }: { side: GameSide }): ReactNode {
  return <SideMark side={SIDE_OF[side]} size={11} />;
}
