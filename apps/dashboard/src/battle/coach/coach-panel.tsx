import type { Mistake } from '@sandtable/review';
import { useMemo, type ReactNode } from 'react';
import { Button, ErrorNotice, Hint, Row, Stack } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import styles from './coach.module.css';
import { MistakesChart } from './mistakes-chart';
import { OrderGhost } from './order-ghost';
import { Scorecard } from './scorecard';
import { SideAdvice } from './side-advice';
import type { Coach } from './use-coach';

function Waiting({ coach: { error, progress, calibrates, retry } }: { coach: Coach }): ReactNode {
  return error ? (
    <Stack gap={2}>
      <ErrorNotice error={error} />
      <Row>
        <Button onClick={retry}>Ask again</Button>
      </Row>
    </Stack>
  ) : (
    <Stack gap={2}>
      <label className={styles.progress}>
        The coach is going through the battle…
        <progress value={progress || undefined} />
      </label>
      <Hint>
        It tries other orders wherever it mattered, on what that player knew. You can look around meanwhile.
        {calibrates &&
          ' This is not a built-in scenario, so bots first play it many times, and the chart may shift.'}
      </Hint>
    </Stack>
  );
}

function Ghosts({ game, state, mistake }: ReviewProps & { mistake: Mistake }): ReactNode {
  const played = useMemo(() => [mistake.played], [mistake]);
  return (
    <>
      <OrderGhost game={game} view={state.game} orders={played} kind="played" />
      <OrderGhost game={game} view={state.game} orders={mistake.better} kind="better" />
    </>
  );
}

/** The chart at once, and the coach's findings when they are ready. */
export function CoachPanel({ coach, ...props }: ReviewProps & { coach: Coach }): ReactNode {
  const { review, sideNames, state, goTo } = props;
  const { coaching, sides, current } = coach;
  return (
    <div className={styles.panel}>
      {review && <MistakesChart {...{ review, coach, goTo }} seq={state.seq} />}
      <div className={styles.findings}>
        {coaching ? (
          <>
            <Scorecard {...{ coaching, sides, sideNames }} />
            {sides.map((side) => (
              <SideAdvice key={side} name={sideNames[side]} {...{ side, coach, coaching }} />
            ))}
          </>
        ) : (
          <Waiting coach={coach} />
        )}
      </div>
      {current && <Ghosts {...props} mistake={current} />}
    </div>
  );
}
