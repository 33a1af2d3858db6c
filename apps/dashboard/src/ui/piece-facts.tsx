import type { Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Hint, Row, Stack } from './layout';
import { SideMark } from './side-mark';

interface PieceFactsProps {
  side: Side;
  name: string;
  facts: string[];
  /** Badges for its markers. */
  children?: ReactNode;
}

/** The layout of a piece's card, in any game. */
export function PieceFacts({ side, name, facts, children }: PieceFactsProps): ReactNode {
  return (
    <Stack gap={1} data-side={side}>
      <Row gap={1}>
        <SideMark side={side} />
        <strong>{name}</strong>
        {children}
      </Row>
      <div>
        {facts.map((fact) => (
          <Hint key={fact}>{fact}</Hint>
        ))}
      </div>
    </Stack>
  );
}
