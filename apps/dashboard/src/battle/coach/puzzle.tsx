import type { AnswerJudgement, Mistake, Replay } from '@sandtable/review';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Button, Hint, Notice, Row, SideMark } from '../../ui';
import { WhatIfButton } from '../forks';
import { gamePromptsFor } from '../orders/prompts';
import type { ReviewProps } from '../replay/review-props';
import styles from './coach.module.css';
import { GhostKey } from './ghost-key';
import { OrderGhost } from './order-ghost';
import { useAttempt } from './use-attempt';
import type { Coach } from './use-coach';
import { mistakeHeading } from './words';

const GRADES: Record<AnswerJudgement['grade'], string> = {
  asGood: 'Well found',
  improvement: 'Better, but not the best',
  noBetter: 'Not that one',
};

type PuzzleProps = ReviewProps & { replay: Replay; coach: Coach; mistake: Mistake };

/** A mistake's position, to be played again with the game's own controls. */
export function Puzzle({ coach, mistake, ...review }: PuzzleProps): ReactNode {
  const { game, state, replay } = review;
  const { side } = mistake;
  const { attempt, giveOrder, goTo } = useAttempt(replay, mistake, coach.coaching?.calibration ?? null);
  const { stage } = attempt;
  const isOpen = stage === 'open' || stage === 'judging';
  const isSolved = stage === 'shown' || (stage === 'judged' && attempt.judgement.grade === 'asGood');
  const own = coach.mistakes.filter((each) => each.side === side);
  const next = own[own.indexOf(mistake) + 1];
  const played = useMemo(() => [mistake.played], [mistake]);
  // A standing order, which may be given at any time, would answer nothing.
  const prompts = useMemo(
    () => gamePromptsFor(state, side).filter(({ required }) => required),
    [state, side],
  );
  const asPlayed = useMemo(() => {
    const events = replay.toldBetween(mistake.seq, mistake.seq, mistake.side)[0]?.events ?? [];
    return (events.find(({ routine }) => !routine) ?? events[0])?.sentence;
  }, [replay, mistake]);
  const drawn = { game, view: state.game };

  // The button that was pressed has gone by now.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [isOpen]);

  return (
    <section className={styles.puzzle} aria-label="Puzzle" data-side={side}>
      <header className={styles.header}>
        <h2 ref={heading} tabIndex={-1}>
          <SideMark side={side} size={14} /> Find a better order
        </h2>
        <Button
          tone="quiet"
          size="small"
          icon="close"
          label="Back to the coach"
          onClick={() => coach.setMode('advice')}
        />
      </header>
      <Row className={styles.about}>
        <Hint>
          Mistake {own.indexOf(mistake) + 1} of {own.length} · {mistakeHeading(mistake)}
        </Hint>
        <GhostKey kinds={isOpen ? ['played'] : [stage === 'shown' ? 'better' : 'answer', 'played']} />
      </Row>
      {asPlayed && <p className={styles.about}>In the battle: {asPlayed}</p>}
      <OrderGhost {...drawn} orders={played} kind="played" />
      <div className={styles.answer} aria-busy={stage === 'judging'}>
        {stage === 'open' && attempt.refusal && <Notice tone="danger">{attempt.refusal}</Notice>}
        {isOpen && game.Controls && (
          <game.Controls
            view={state.game}
            seat={side}
            seq={state.seq}
            busy={stage === 'judging'}
            {...{ prompts, giveOrder }}
          />
        )}
        {stage === 'judged' && (
          <p role="status" className={styles.verdict} data-grade={attempt.judgement.grade}>
            <strong>{GRADES[attempt.judgement.grade]}</strong>
            {attempt.judgement.sentence}
            <OrderGhost {...drawn} orders={attempt.orders} kind="answer" />
          </p>
        )}
        {stage === 'shown' && (
          <p role="status" className={styles.verdict} data-grade="asGood">
            <strong>The coach&apos;s order</strong>
            {mistake.sentence}
            <OrderGhost {...drawn} orders={mistake.better} kind="better" />
          </p>
        )}
      </div>
      <Row gap={1} className={styles.choices}>
        {stage === 'judging' && (
          <label className={styles.progress}>
            Playing your order out…
            <progress />
          </label>
        )}
        {!isOpen && (
          <Button size="small" icon="redo" tone={isSolved ? 'plain' : 'primary'} onClick={() => goTo('open')}>
            Try again
          </Button>
        )}
        {stage !== 'shown' && (
          <Button size="small" icon="eye" onClick={() => goTo('shown')}>
            See the answer
          </Button>
        )}
        <Button
          size="small"
          icon={next ? 'forward' : 'check'}
          tone={isSolved ? 'primary' : 'plain'}
          onClick={() => (next ? coach.show(next, 'puzzle') : coach.setMode('advice'))}
        >
          {next ? 'Next mistake' : 'Finish'}
        </Button>
        <WhatIfButton {...review} playOnAs={side} />
      </Row>
    </section>
  );
}
