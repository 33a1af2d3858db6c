import { ruleIn, type Section } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { RuleLink, Stack } from '../../../ui';
import styles from './parts.module.css';

interface PanelProps {
  title: string;
  /** The section of the manual that explains it. */
  rule: Section;
  children: ReactNode;
}

export function Panel({ title, rule, children }: PanelProps): ReactNode {
  return (
    <Stack gap={2} role="group" aria-label={title}>
      <header className={styles.heading}>
        <h3>{title}</h3>
        <RuleLink rule={ruleIn(rule)}>Rules</RuleLink>
      </header>
      {children}
    </Stack>
  );
}
