import { SIDES, verdictInWords, type BattleView } from '@sandtable/battle';
import { useRef, type ReactNode } from 'react';
import { Button, classes, Hint, Row } from '../../ui';
import { ReportButton } from '../analysis/report-button';
import { WhatIfButton } from '../forks';
import type { ReviewProps } from '../replay/review-props';
import styles from './battle.module.css';
import placing from './ending.module.css';
import { Score } from './scoreboard';
import { useIntoView } from '../use-into-view';

export function HowToCheck({ hash }: { hash: string }): ReactNode {
  return (
    <details className={styles.proof}>
      <summary>Check this battle</summary>
      <Hint>
        Drop its file on any Sandtable, or run <code>sandtable verify</code>, to check its orders and dice.
        That proves it consistent, not who played it; a true copy ends on this fingerprint:{' '}
        <code>{hash}</code>
      </Hint>
    </details>
  );
}

interface EndingProps {
  latest: BattleView;
  review: ReviewProps;
  /** What vouches for the battle. */
  proof: ReactNode;
  /** More buttons. */
  children: ReactNode;
}

/** The result, and what can be done with a finished battle. */
export function Ending({ latest: { result, game, seq }, review, proof, children }: EndingProps): ReactNode {
  const card = useRef<HTMLElement>(null);
  useIntoView(card, result && 'result');
  if (!result) return null;
  const { sideNames } = review;
  return (
    <section
      ref={card}
      className={classes(styles.ending, placing.result)}
      aria-label="Result"
      data-reached={review.state.seq === seq}
    >
      <Row className={styles.verdict}>
        <h2>{verdictInWords(result, { side: (side) => sideNames[side] })}</h2>
        {/* A rout can leave both sides on nothing, which would only puzzle. */}
        {SIDES.some((side) => result.scores[side] !== 0) && (
          <Score scores={result.scores} victory={review.game.victoryOf(game)} sideNames={sideNames} />
        )}
      </Row>
      <Row gap={1}>
        {review.file && review.openCoach && (
          <Button size="small" tone="primary" icon="bulb" onClick={review.openCoach}>
            Ask the coach
          </Button>
        )}
        <ReportButton {...review} />
        <WhatIfButton {...review} />
        {children}
      </Row>
      {proof}
    </section>
  );
}
