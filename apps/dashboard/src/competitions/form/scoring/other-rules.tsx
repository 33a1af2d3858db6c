import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui';
import { NumberField } from '../../inputs';
import { AMOUNT, POINTS, type ScoringProps } from './edits';
import styles from './scoring-form.module.css';

export function OtherRules({ scoring, setScoring }: ScoringProps): ReactNode {
  return (
    <>
      <div className={styles.fields}>
        <NumberField
          label="Points for a win by forfeit"
          blank="As for the best win"
          {...POINTS}
          value={scoring.forfeitWin}
          onChange={(forfeitWin) => setScoring({ forfeitWin })}
        />
        <NumberField
          label="Victory points for a bye"
          blank="Their average"
          {...AMOUNT}
          value={scoring.byeVictoryPoints}
          onChange={(byeVictoryPoints) => setScoring({ byeVictoryPoints })}
        />
        <NumberField
          label="Most points for a game"
          blank="No limit"
          {...POINTS}
          value={scoring.mostPoints}
          onChange={(mostPoints) => setScoring({ mostPoints })}
        />
      </div>
      <Checkbox
        label="A bye scores the player’s average game"
        hint="Until they have played, it scores the points for a bye."
        checked={scoring.averageByes}
        onChange={(averageByes) => setScoring({ averageByes })}
      />
      <Checkbox
        label="Rank and pair by wins first"
        hint="Points then part those with as many wins."
        checked={scoring.winsFirst}
        onChange={(winsFirst) => setScoring({ winsFirst })}
      />
    </>
  );
}
