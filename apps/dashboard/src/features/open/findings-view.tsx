import type { Verified } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../ui';
import { findingsOf } from './findings';
import styles from './open.module.css';

function Points({ title, icon, points }: { title: string; icon: IconName; points: string[] }): ReactNode {
  return (
    <div>
      <h3>{title}</h3>
      <ul aria-label={title} data-icon={icon}>
        {points.map((point) => (
          <li key={point}>
            <Icon name={icon} />
            {point}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function FindingsView({ verified }: { verified: Verified }): ReactNode {
  const { checked, unchecked } = findingsOf(verified);
  return (
    <div className={styles.findings}>
      <Points title="Checked" icon="check" points={checked} />
      <Points title="Not checked" icon="minus" points={unchecked} />
      <div>
        <h3>Fingerprint: the final hash</h3>
        <code>{verified.battle.hash}</code>
      </div>
    </div>
  );
}
