import { SCORING_LIMITS, type Margin } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Hint } from '../../../ui';
import { NumberField, SelectField } from '../../inputs';
import { AMOUNT, POINTS, type ScoringProps } from './edits';
import { Rows } from './rows';
import { scoreOptions } from './score-options';
import styles from './scoring-form.module.css';

/** It carries on as the last two rows went. */
function nextMargin(margins: Margin[]): Margin {
  const [last, before] = margins.toReversed();
  if (!last) return { from: 0, leader: 10, trailer: 10, isDraw: true };
  const next = (field: 'from' | 'leader' | 'trailer', step: number): number =>
    Math.round(100 * (last[field] + (before ? last[field] - before[field] : step))) / 100;
  return { from: next('from', 1), leader: next('leader', 1), trailer: next('trailer', -1), isDraw: false };
}

const COUNTS_AS = [
  { value: true, label: 'Draw' },
  { value: false, label: 'Win' },
];

export function Margins({ scoring, setScoring }: ScoringProps): ReactNode {
  const { margins, marginOf } = scoring;
  return (
    <>
      <Hint>
        The lead then decides who won, and replaces the points for a win, a draw and a loss. Games that have
        been played follow any change.
      </Hint>
      {margins.length > 0 && scoring.gameScores.length > 0 && (
        <SelectField
          label="The lead in"
          options={scoreOptions(scoring)}
          value={marginOf}
          onChange={(marginOf) => setScoring({ marginOf })}
        />
      )}
      <Rows
        noun="margin"
        look="table"
        items={margins}
        most={SCORING_LIMITS.rows}
        fresh={() => nextMargin(margins)}
        onChange={(margins) => setScoring({ margins })}
      >
        {({ from, leader, trailer, isDraw }, set) => (
          <div className={styles.figures}>
            <NumberField
              label="From a lead of"
              {...AMOUNT}
              min={0}
              value={from}
              onChange={(value) => set({ from: value ?? 0 })}
            />
            <NumberField
              label="Leader gets"
              {...POINTS}
              value={leader}
              onChange={(value) => set({ leader: value ?? 0 })}
            />
            <NumberField
              label="Other gets"
              {...POINTS}
              value={trailer}
              onChange={(value) => set({ trailer: value ?? 0 })}
            />
            <SelectField
              label="Counts as"
              options={COUNTS_AS}
              value={isDraw}
              onChange={(isDraw) => set({ isDraw })}
            />
          </div>
        )}
      </Rows>
    </>
  );
}
