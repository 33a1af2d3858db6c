import type { ReactNode } from 'react';
import { EmptyState } from '../../ui';
import { useEditor } from '../../games/editor-kit/editor-context';
import type { Fault } from '../../games/editor-kit/faults';
import styles from '../../games/editor-kit/panels.module.css';

export function ProblemsPanel({ onFault }: { onFault(fault: Fault): void }): ReactNode {
  const { faults, table } = useEditor();
  if (faults.length === 0)
    return (
      <EmptyState
        title="Nothing is wrong"
        text={table ? 'Try it with bots to see how it plays.' : 'It is ready for a real table.'}
      />
    );
  return (
    <ul aria-label="Problems" className={styles.problems}>
      {faults.map((fault, index) => (
        <li key={index}>
          <button onClick={() => onFault(fault)}>
            <b>{fault.subject}</b> {fault.text}
          </button>
        </li>
      ))}
    </ul>
  );
}
