import { ruleIn, type Section, type View } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Ring, usePixel, type Tone } from '../../../map';
import { RuleLink, Stack } from '../../../ui';
import styles from './parts.module.css';
import { placeOf } from './places';

interface PanelProps {
  title: string;
  rule: Section;
  /** Goes beside the title. */
  extra?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, rule, extra, children }: PanelProps): ReactNode {
  return (
    <Stack gap={2} role="group" aria-label={title}>
      <header className={styles.heading}>
        <h3>{title}</h3>
        {extra}
        <RuleLink rule={ruleIn(rule)}>Rule</RuleLink>
      </header>
      {children}
    </Stack>
  );
}

export function Collapsible({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      <Stack>{children}</Stack>
    </details>
  );
}

/** A ring round each of these figures, for use inside `OnMap`. */
export function Halos({
  view,
  figures,
  tone,
}: {
  view: View;
  figures: { id: string }[];
  tone: Tone;
}): ReactNode {
  const pixel = usePixel();
  const radius = Math.max(view.tables.distances.base / 2, 4.5 * pixel) + 4 * pixel;
  return figures.map(({ id }) => {
    const at = placeOf(view, id);
    return at && <Ring key={id} at={at} radius={radius} tone={tone} filled />;
  });
}
