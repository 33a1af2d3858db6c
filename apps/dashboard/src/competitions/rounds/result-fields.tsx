import { isAgainstScores, isPlayed, type Outcome, type Result } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { Checkbox, Choices, Field, Notice, type Choice } from '../../ui';
import { GAME_SIDES } from '../game-sides';
import type { GameSide, Game } from '../data/shapes';
import { nameOf, resultInWords } from '../game-words';
import styles from './rounds.module.css';

export type Scores = Record<GameSide, string>;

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

export function winsWithFewerPoints(result: Result): boolean {
  return isAgainstScores(result.outcome, result.firstVictoryPoints, result.secondVictoryPoints);
}

export interface ResultForm {
  scores: Scores;
  result: Result | undefined;
  /** Whether the user has said that the winner really has fewer victory points. */
  despiteScores: boolean;
  /** Why it cannot be sent yet. */
  whyNot: string | false;
  setDespiteScores(isMeant: boolean): void;
  setScores(scores: Scores): void;
  choose(outcome: Outcome): void;
}

/** The outcome follows the victory points that are typed, until it is chosen by hand. */
export function useResultForm(start: Result | null): ResultForm {
  const [opened] = useState(start);
  const [typed, setScores] = useState<Scores>();
  const [chosen, choose] = useState<Outcome>();
  const [despiteScores, setDespiteScores] = useState(false);
  const scores = typed ?? {
    first: String(opened?.firstVictoryPoints ?? ''),
    second: String(opened?.secondVictoryPoints ?? ''),
  };
  const outcome = chosen ?? (typed ? outcomeFrom(typed) : opened?.outcome);
  const result = outcome && entered(outcome, scores);
  const whyNot = result
    ? winsWithFewerPoints(result) && !despiteScores && 'Check the winner and the scores first.'
    : 'Say who won first.';
  return { scores, result, despiteScores, whyNot, setDespiteScores, setScores, choose };
}

interface ResultFieldsProps {
  game: Game;
  form: ResultForm;
  /** Only an organiser rules a forfeit. */
  forfeits?: boolean;
}

export function ResultFields({ game, form, forfeits }: ResultFieldsProps): ReactNode {
  const { scores, result, setScores, choose } = form;
  const [first, second] = GAME_SIDES.map((side) => nameOf(game, side));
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
        {GAME_SIDES.map((side) => (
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
      {result && winsWithFewerPoints(result) && (
        <>
          <Notice tone="warning">
            <strong>{resultInWords(game, result)}</strong>: the winner has fewer victory points.
          </Notice>
          <Checkbox label="That is right" checked={form.despiteScores} onChange={form.setDespiteScores} />
        </>
      )}
      {forfeits &&
        choices('Or, if it was not played', [
          { value: 'firstForfeited', label: `${first} forfeits` },
          { value: 'bothForfeited', label: 'Both forfeit' },
          { value: 'secondForfeited', label: `${second} forfeits` },
        ])}
    </>
  );
}
