import type { ReactNode } from 'react';
import { Row } from '../../ui';
import styles from './organiser.module.css';

interface StepProps {
  title: string;
  text: ReactNode;
  /** Beside the title, such as the timer. */
  aside?: ReactNode;
  /** Between the words and the buttons. */
  notes?: ReactNode;
  /** The buttons, with the one to press first. */
  children: ReactNode;
}

export function Step({ title, text, aside, notes, children }: StepProps): ReactNode {
  return (
    <>
      <div className={styles.step}>
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {aside}
      </div>
      {notes}
      <Row>{children}</Row>
    </>
  );
}
