import type { ReactNode } from 'react';
import { Badge, Card, Row, signed, Stack, Stat, Stats } from '../../ui';
import { ordinal } from '../words';
import styles from './players.module.css';
import type { Player } from './queries';
import { RatingCurve } from './rating-curve';

export function RatingCard({
  rating: { ruleset, rank, rating, provisional, wins, draws, losses, history },
}: {
  rating: Player['ratings'][number];
}): ReactNode {
  return (
    <Card aria-label={`Rating in ${ruleset.name}`}>
      <Stack>
        <h3>{ruleset.name}</h3>
        <Row gap={4}>
          <span className={styles.rating}>{Math.round(rating)}</span>
          <Stats>
            <Stat label="In the club">{ordinal(rank)}</Stat>
            <Stat label="Won, drawn, lost">
              {wins}–{draws}–{losses}
            </Stat>
            <Stat label="Last game">{signed(Math.round(history.at(-1)?.change ?? 0))}</Stat>
          </Stats>
          {provisional && <Badge>Provisional</Badge>}
        </Row>
        <RatingCurve curve={history} />
      </Stack>
    </Card>
  );
}
