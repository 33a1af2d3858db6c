import { isPlayed, type Outcome, type Result } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Choices, Field, type Choice } from '../../../ui';
import { CORNERS } from '../corners';
import type { Corner, Game } from '../data/shapes';
import { nameOf } from '../game-words';
import styles from './rounds.module.css';

export type Scores = Record<Corner, string>;

/** The outcome that the victory points suggest, once both are typed. */
export function outcomeFrom({ first, second }: Scores): Outcome | undefined {
  if (first === '' || second === '') return undefined;
  return Number(first) === Number(second)
    ? 'draw'
    : Number(first) > Number(second)
      ? 'firstWon'
      : 'secondWon';
}

export function entered(outcome: Outcome, scores: Scores): Result {
  const { first, second } = isPlayed(outcome) ? scores : { first: 0, second: 0 };
  return { outcome, firstVictoryPoints: Number(first), secondVictoryPoints: Number(second) };
}

export interface ResultForm {
  scores: Scores;
  result: Result | undefined;
  setScores(scores: Scores): void;
  choose(outcome: Outcome): void;
}

/** The outcome follows the victory points until it is chosen by hand. */
export function useResultForm(start: Result | null): ResultForm {
  const [scores, setScores] = useState({
    first: String(start?.firstVictoryPoints ?? ''),
    second: String(start?.secondVictoryPoints ?? ''),
  });
  const [chosen, choose] = useState(start?.outcome === outcomeFrom(scores) ? undefined : start?.outcome);
  const outcome = chosen ?? outcomeFrom(scores);
  return { scores, setScores, choose, result: outcome && entered(outcome, scores) };
}

interface ResultFieldsProps {
  game: Game;
  form: ResultForm;
  /** Only an organiser rules a forfeit. */
  forfeits?: boolean;
}

export function ResultFields({ game, form, forfeits }: ResultFieldsProps): ReactNode {
  const { scores, result, setScores, choose } = form;
  const [first, second] = CORNERS.map((side) => nameOf(game, side));
  function choices(label: string, options: Choice<Outcome>[]): ReactNode {
    return (
      <div className={styles.outcomes}>
        <Choices<Outcome | ''>
          label={label}
          options={options}
          value={result?.outcome ?? ''}
          onChange={(outcome) => outcome && choose(outcome)}
        />
      </div>
    );
  }
  return (
    <>
      <div className={styles.scores}>
        {CORNERS.map((side) => (
          <Field key={side} label={`Victory points of ${nameOf(game, side)}`}>
            <input
              type="number"
              step="any"
              disabled={result && !isPlayed(result.outcome)}
              value={scores[side]}
              onChange={({ target }) => setScores({ ...scores, [side]: target.value })}
            />
          </Field>
        ))}
      </div>
      {choices('Who won?', [
        { value: 'firstWon', label: `${first} won` },
        { value: 'draw', label: 'Draw' },
        { value: 'secondWon', label: `${second} won` },
      ])}
      {forfeits &&
        choices('Or, if it was not played', [
          { value: 'firstForfeited', label: `${first} forfeits` },
          { value: 'bothForfeited', label: 'Both forfeit' },
          { value: 'secondForfeited', label: `${second} forfeits` },
        ])}
    </>
  );
}
