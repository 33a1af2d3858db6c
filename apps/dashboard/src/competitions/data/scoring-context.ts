import { inRound, PLAIN_SCORING, type PointRules, type Scoring } from '@sandtable/competition';
import { createContext, useContext } from 'react';

/** How the competition that the page shows is scored. */
export const PointRulesContext = createContext<PointRules | undefined>(undefined);

/** A game's points need its round, which may have tables of its own. */
export function usePointRules(round?: number): PointRules | undefined {
  const rules = useContext(PointRulesContext);
  return rules && round ? inRound(rules, round) : rules;
}

export function useScoring(round?: number): Scoring {
  return usePointRules(round)?.scoring ?? PLAIN_SCORING;
}
