import type { Choice } from '../../ui';
import type { Challenge, Friendly, FriendlyResult } from './operations';

const DAY_SECONDS = 86_400;
const RESULTS = ['firstWon', 'secondWon', 'draw', 'notPlayed'] as const;

/** Its sender should be at their screen when it is accepted. */
export function isQuick(clock: Challenge['clock'] | undefined): boolean {
  return (clock?.seconds ?? DAY_SECONDS) < DAY_SECONDS;
}

export function gameInWords({ ruleset, scenario }: Pick<Friendly, 'ruleset' | 'scenario'>): string {
  return scenario ? `${scenario} (${ruleset.name})` : ruleset.name;
}

export function resultInWords({ first, second }: Friendly, result: FriendlyResult): string {
  if (result === 'draw' || result === 'notPlayed') return result === 'draw' ? 'A draw' : 'Not played';
  const { name, mine } = result === 'firstWon' ? first : second;
  return `${mine ? 'You' : name} won`;
}

export function resultChoices(friendly: Friendly): Choice<FriendlyResult>[] {
  return RESULTS.map((value) => ({ value, label: resultInWords(friendly, value) }));
}

export function isDisputed({ first, second, result }: Friendly): boolean {
  return !result && !!first.says && !!second.says;
}
