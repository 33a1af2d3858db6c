import { gamePoints, isGraded, isPlayed, scoreIn, scoringOf, type Result } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { usePointRules } from '../data/scoring-context';
import type { GameSide } from '../data/shapes';
import { winnerOf } from '../game-words';
import { figure } from '../words';
import styles from './rounds.module.css';

/** A result's named scores and points. That side's come first: by default the winner's, as in `resultInWords`. */
export function ResultDetails({
  result,
  round,
  side = winnerOf(result),
}: {
  result: Result;
  round: number;
  side?: GameSide;
}): ReactNode {
  const rules = usePointRules(round);
  if (!rules) return null;
  const scoring = scoringOf(rules);
  const line = (name: string, figures: number[]): string =>
    `${name} ${(side === 'second' ? figures.toReversed() : figures).map(figure).join('–')}`;
  const details = [
    ...(isPlayed(result.outcome)
      ? scoring.gameScores.map(({ key, name }) => line(name, scoreIn(result, key)))
      : []),
    ...(isGraded(scoring) ? [line('Points', gamePoints(rules, result))] : []),
  ];
  return details.length > 0 && <small className={styles.details}>{details.join(' · ')}</small>;
}
