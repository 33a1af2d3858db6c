import { mostOf } from '@sandtable/battle';
import {
  LAST_ROUND_WITH_TABLES,
  SCORING_LIMITS,
  scoringWith,
  type RoundTables,
} from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Hint } from '../../../ui';
import { NumberField } from '../../inputs';
import { Bonuses } from './bonuses';
import type { ScoringProps } from './edits';
import { Margins } from './margins';
import { Rows } from './rows';
import styles from './scoring-form.module.css';

export function RoundTablesFields({ scoring, setScoring }: ScoringProps): ReactNode {
  const { roundTables, marginOf, margins, bonuses } = scoring;
  const next =
    Math.max(
      0,
      mostOf(roundTables, ({ round }) => round),
    ) + 1;
  return (
    <>
      <Hint>
        For a mission that is scored its own way. It starts as a copy of the margins and bonuses above, and
        replaces them.
      </Hint>
      <Rows<RoundTables>
        noun="round"
        look="boxed"
        items={roundTables}
        most={SCORING_LIMITS.rounds}
        fresh={() => ({ round: next, marginOf, margins, bonuses })}
        onChange={(roundTables) => setScoring({ roundTables })}
      >
        {(own, set) => (
          <>
            <div className={styles.figures}>
              <NumberField
                label="Round"
                max={LAST_ROUND_WITH_TABLES}
                value={own.round}
                onChange={(round) => set({ round: round ?? own.round })}
              />
            </div>
            <Margins scoring={scoringWith(scoring, own)} setScoring={set} />
            <Bonuses scoring={scoringWith(scoring, own)} setScoring={set} />
          </>
        )}
      </Rows>
    </>
  );
}
