import { fieldName, type Problem } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Dialog, download } from '../../ui';
import type { FileText } from './file-text';
import styles from './files.module.css';

export const FILE_TYPES = '.yaml,.yml,.json';

export interface Mistakes {
  name: string;
  mistakes: Problem[];
}

export function downloadFile(stem: string, { text, format }: FileText): void {
  download(`${stem}.${format}`, text, `application/${format}`);
}

export function MistakesDialog({
  name,
  mistakes,
  onClose,
  children,
}: Mistakes & { onClose(): void; children?: ReactNode }): ReactNode {
  return (
    <Dialog title={`Mistakes in ${name}`} onClose={onClose}>
      <ul className={styles.mistakes}>
        {mistakes.map(({ line, path, message }, index) => (
          <li key={index}>
            {line !== undefined && <b>Line {line}</b>} <code>{fieldName(path)}</code> <p>{message}</p>
          </li>
        ))}
      </ul>
      {children}
    </Dialog>
  );
}
