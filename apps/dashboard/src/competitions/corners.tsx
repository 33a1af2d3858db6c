import type { Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { SideMark } from '../ui';
import type { Corner } from './data/shapes';

export const CORNERS = ['first', 'second'] as const;

/** Which side each player of a game takes in its battle. */
export const SIDE_OF: Record<Corner, Side> = { first: 'blue', second: 'red' };

export function otherCorner(corner: Corner): Corner {
  return corner === 'first' ? 'second' : 'first';
}

export function CornerMark({ side }: { side: Corner }): ReactNode {
  return <SideMark side={SIDE_OF[side]} size={11} />;
}
