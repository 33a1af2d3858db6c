import type { Odds } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { modifierInWords } from './dice';
import { Badge, Row } from './layout';
import { Notice } from './notice';
import styles from './odds.module.css';
import { percent } from './words';

/** What would be rolled, each modifier, and the chance of each outcome. */
export function OddsView({ odds }: { odds: Odds }): ReactNode {
  return (
    <div className={styles.odds} role="group" aria-label="Odds">
      <p>{odds.summary}</p>
      {odds.modifiers.length > 0 && (
        <Row gap={1}>
          {odds.modifiers.map((modifier, index) => (
            <Badge key={index}>{modifierInWords(modifier)}</Badge>
          ))}
        </Row>
      )}
      <dl className={styles.outcomes}>
        {odds.outcomes.map(({ name, label, chance }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd className={styles.bar} aria-hidden>
              <span style={{ width: `${chance * 100}%` }} />
            </dd>
            <dd className={styles.chance}>{percent(chance)}</dd>
          </div>
        ))}
      </dl>
      {odds.warning && <Notice tone="warning">{odds.warning}</Notice>}
    </div>
  );
}
