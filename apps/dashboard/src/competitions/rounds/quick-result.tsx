import type { Outcome, Result } from '@sandtable/competition';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, ConfirmDialog, ErrorToast } from '../../ui';
import { GameSideMark, GAME_SIDES, SIDE_OF } from '../game-sides';
import type { Game } from '../data/shapes';
import { entered, outcomeFrom, winsWithFewerPoints } from './result-fields';
import { nameOf, resultInWords, versus } from '../game-words';
import styles from './rounds.module.css';
import { useRuling } from './use-ruling';

/** The next slip can be typed while this one is on its way. */
function focusNext(form: HTMLFormElement | null): void {
  const forms = [...document.getElementsByClassName(styles.quick ?? '')];
  forms[forms.findIndex((each) => each === form) + 1]?.querySelector('input')?.focus();
}

/** A result in one press; or two scores and Enter, which moves on to the next open game. */
export function QuickResult({ game }: { game: Game }): ReactNode {
  const rule = useRuling(game);
  const form = useRef<HTMLFormElement>(null);
  const [scores, setScores] = useState({ first: '', second: '' });
  const [doubtful, setDoubtful] = useState<Result>();
  const suggested = outcomeFrom(scores);
  const save = useAction(async (outcome: Outcome) => {
    const result = entered(outcome, scores);
    if (winsWithFewerPoints(result)) setDoubtful(result);
    else await rule(result);
  });
  const choice = (outcome: Outcome, label: string, face: ReactNode): ReactNode => (
    <Button
      size="small"
      label={label}
      tone={outcome === suggested ? 'primary' : 'plain'}
      disabled={save.busy}
      onClick={() => void save.run(outcome)}
    >
      {face}
    </Button>
  );
  return (
    <>
      <form
        ref={form}
        className={styles.quick}
        aria-label={`Result of ${versus(game)}`}
        onKeyDown={({ key, target }) => {
          if (key !== 'Enter' || !(target instanceof HTMLInputElement) || !suggested || save.busy) return;
          void save.run(suggested);
          focusNext(form.current);
        }}
      >
        {GAME_SIDES.map((side) => (
          <input
            key={side}
            type="number"
            step="any"
            placeholder="VP"
            data-side={SIDE_OF[side]}
            aria-label={`Victory points of ${nameOf(game, side)}`}
            value={scores[side]}
            onChange={({ target }) => setScores({ ...scores, [side]: target.value })}
          />
        ))}
        {choice(
          'firstWon',
          `${nameOf(game, 'first')} won`,
          <>
            <GameSideMark side="first" /> Won
          </>,
        )}
        {choice('draw', 'Draw', 'Draw')}
        {choice(
          'secondWon',
          `${nameOf(game, 'second')} won`,
          <>
            <GameSideMark side="second" /> Won
          </>,
        )}
        <ErrorToast error={save.error} />
      </form>
      {doubtful && (
        <ConfirmDialog
          title="Check the winner"
          confirm="That is right"
          onConfirm={() => rule(doubtful, undefined, true)}
          onClose={() => setDoubtful(undefined)}
        >
          <p>
            <strong>{resultInWords(game, doubtful)}</strong>: the winner has fewer victory points.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
