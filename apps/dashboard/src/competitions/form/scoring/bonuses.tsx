import { SCORING_LIMITS, type Bonus, type Scoring } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Checkbox, Hint, Row } from '../../../ui';
import { NumberField, SelectField } from '../../inputs';
import { bonusInWords } from '../../scoring/scoring-words';
import { AMOUNT, POINTS, POSITIVE, type ScoringProps } from './edits';
import { Rows } from './rows';
import { scoreOptions } from './score-options';
import styles from './scoring-form.module.css';

const ASPECTS: { value: Bonus['aspect']; label: string }[] = [
  { value: 'for', label: 'Their own' },
  { value: 'against', label: 'Opponent’s' },
  { value: 'difference', label: 'The lead' },
  { value: 'ratio', label: 'The ratio' },
];

const OUTCOMES: Bonus['after'] = ['win', 'draw', 'loss'];
const NEW_BONUS: Bonus = {
  score: 'victoryPoints',
  aspect: 'for',
  after: OUTCOMES,
  each: 1,
  per: null,
  cap: null,
  steps: [],
  fromOpponent: false,
};

function BonusFields({
  scoring,
  bonus,
  set,
}: {
  scoring: Scoring;
  bonus: Bonus;
  set(changes: Partial<Bonus>): void;
}): ReactNode {
  const { after, steps } = bonus;
  const last = steps.at(-1) ?? { from: 0, points: 0 };
  return (
    <>
      <div className={styles.fields}>
        <SelectField
          label="For"
          options={scoreOptions(scoring)}
          value={bonus.score}
          onChange={(score) => set({ score })}
        />
        <SelectField
          label="Counting"
          options={ASPECTS}
          value={bonus.aspect}
          onChange={(aspect) => set({ aspect })}
        />
        {steps.length === 0 && (
          <>
            <NumberField
              label="Points for each"
              {...POINTS}
              value={bonus.each}
              onChange={(each) => set({ each: each ?? 0 })}
            />
            <NumberField
              label="In full lots of"
              blank="No lots"
              {...POSITIVE}
              value={bonus.per}
              onChange={(per) => set({ per })}
            />
          </>
        )}
        <NumberField
          label="Up to"
          blank="No cap"
          {...POINTS}
          min={0.01}
          value={bonus.cap}
          onChange={(cap) => set({ cap })}
        />
      </div>
      <Rows
        noun="step"
        look="table"
        items={steps}
        most={SCORING_LIMITS.rows}
        fresh={() => ({ from: last.from + 1, points: last.points + 1 })}
        onChange={(steps) => set({ steps })}
      >
        {({ from, points }, setStep) => (
          <div className={styles.figures}>
            <NumberField
              label="From"
              {...AMOUNT}
              value={from}
              onChange={(value) => setStep({ from: value ?? 0 })}
            />
            <NumberField
              label="Earns"
              {...POINTS}
              value={points}
              onChange={(value) => setStep({ points: value ?? 0 })}
            />
          </div>
        )}
      </Rows>
      <Row gap={4}>
        {OUTCOMES.map((outcome) => (
          <Checkbox
            key={outcome}
            label={`After a ${outcome}`}
            checked={after.includes(outcome)}
            disabled={String(after) === outcome}
            onChange={(on) =>
              set({ after: OUTCOMES.filter((each) => (each === outcome ? on : after.includes(each))) })
            }
          />
        ))}
        <Checkbox
          label="Taken from the opponent"
          checked={bonus.fromOpponent}
          onChange={(fromOpponent) => set({ fromOpponent })}
        />
      </Row>
      <Hint>{bonusInWords(scoring, bonus)}</Hint>
    </>
  );
}

export function Bonuses({ scoring, setScoring }: ScoringProps): ReactNode {
  return (
    <>
      <Hint>
        So much for each objective, or a table of steps in which the highest reached counts. The lead is
        negative for a player who is behind, and the ratio is 2 for double the opponent’s score.
      </Hint>
      <Rows
        noun="bonus"
        look="boxed"
        items={scoring.bonuses}
        most={SCORING_LIMITS.bonuses}
        fresh={() => NEW_BONUS}
        onChange={(bonuses) => setScoring({ bonuses })}
      >
        {(bonus, set) => <BonusFields scoring={scoring} bonus={bonus} set={set} />}
      </Rows>
    </>
  );
}
