import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui';
import type { PlanProps } from './plans';

/** How a knockout, or a cut, ends. */
export function BracketFields({ plan: { settings }, setRules }: PlanProps): ReactNode {
  const { isKnockout, hasLosersBracket, hasSetRounds } = traitsOf(settings.format);
  if (hasLosersBracket) {
    return (
      <Checkbox
        label="A second final, if needed"
        hint="If the unbeaten player loses the grand final, the two play again. Without it, one game decides."
        checked={settings.secondFinal ?? true}
        onChange={(secondFinal) => setRules({ secondFinal })}
      />
    );
  }
  if (!isKnockout && !(hasSetRounds && (settings.topCut ?? 0) >= 4)) return null;
  return (
    <Checkbox
      label="A third-place game"
      hint="The beaten semi-finalists play each other, beside the final."
      checked={settings.thirdPlace ?? false}
      onChange={(thirdPlace) => setRules({ thirdPlace })}
    />
  );
}
