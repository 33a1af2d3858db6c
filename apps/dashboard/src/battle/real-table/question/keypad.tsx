import { counted, facesOf, passes, type DiceField } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Button, Die } from '../../../ui';
import styles from './question.module.css';

interface KeypadProps {
  field: DiceField;
  faces: number[];
  onChange(faces: number[]): void;
}

function TypedSoFar({ field, faces, onChange }: KeypadProps): ReactNode {
  const { count, die } = field;
  const successes = faces.filter((face) => passes(face, field)).length;
  return (
    <>
      <div className={styles.handful} role="group" aria-label="Typed so far">
        {faces.map((face, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Remove the ${face}`}
            onClick={() => onChange(faces.filter((_, other) => other !== index))}
          >
            <Die face={face} die={die} size={34} look={passes(face, field) ? 'strong' : 'plain'} />
          </button>
        ))}
        {Array.from({ length: count - faces.length }, (_, index) => (
          <span key={index} className={styles.slot} />
        ))}
      </div>
      <div className={styles.tally}>
        <output>
          {faces.length} of {count}
          {faces.length > 0 && field.target !== null && `, ${counted(successes, 'success', 'successes')}`}
        </output>
        <Button icon="undo" disabled={faces.length === 0} onClick={() => onChange(faces.slice(0, -1))}>
          Delete
        </Button>
      </div>
    </>
  );
}

/** Takes a whole handful by touch. It has no key for a face that the die lacks. */
export function Keypad({ field, faces, onChange }: KeypadProps): ReactNode {
  const { count, die } = field;
  return (
    <>
      {(count > 1 || faces.length > 0) && <TypedSoFar {...{ field, faces, onChange }} />}
      <div className={styles.keys}>
        {facesOf(die).map((face) => (
          <button
            key={face}
            type="button"
            disabled={faces.length >= count}
            onClick={() => onChange([...faces, face])}
          >
            <Die face={face} die={die} size={46} look={passes(face, field) ? 'strong' : 'plain'} />
          </button>
        ))}
      </div>
    </>
  );
}
