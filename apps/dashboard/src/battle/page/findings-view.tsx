import type { Findings } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Badge, Dialog, DialogButton, Icon, Row, type IconName } from '../../ui';
import styles from './findings.module.css';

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

export function FindingsView({ findings, hash }: { findings: Findings; hash: string }): ReactNode {
  const { checked, unchecked } = findings;
  return (
    <div className={styles.findings}>
      <Points title="Checked" icon="check" points={checked} />
      <Points title="Not checked" icon="minus" points={unchecked} />
      <div>
        <h3>Fingerprint: the final hash</h3>
        <code>{hash}</code>
      </div>
    </div>
  );
}

/** Says beside a result that it came from a file, and how far it was checked. */
export function FromFile({ findings, hash }: { findings: Findings; hash: string }): ReactNode {
  return (
    <Row gap={1}>
      <Badge tone={findings.level === 'unverified' ? 'warning' : 'plain'}>
        From a file: {findings.label}
      </Badge>
      <DialogButton
        tone="quiet"
        size="small"
        dialog={(close) => (
          <Dialog title="What was checked" onClose={close}>
            <FindingsView findings={findings} hash={hash} />
          </Dialog>
        )}
      >
        What was checked
      </DialogButton>
    </Row>
  );
}
