import { gameScoreKeys, type Scoring } from '@sandtable/competition';
import { scoreName } from '../../scoring/scoring-words';

export function scoreOptions(scoring: Scoring): { value: string; label: string }[] {
  return gameScoreKeys(scoring).map((value) => ({ value, label: scoreName(scoring, value) }));
}
