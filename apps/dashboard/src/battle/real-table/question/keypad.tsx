import { counted, facesOf, passes, type Field, type OfType } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Button, Die, Hint, modifierInWords, useKeyDown } from '../../../ui';
import styles from './question.module.css';

interface KeypadProps {
  field: OfType<Field, 'DiceField'>;
  faces: number[];
  onChange(faces: number[]): void;
  onEnter(): void;
}

function isForAnother({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
  return isTyping || altKey || ctrlKey || metaKey;
}

/** Takes a whole handful, by touch or from a keyboard. It has no key for a face that the die lacks. */
export function Keypad({ field, faces, onChange, onEnter }: KeypadProps): ReactNode {
  const { label, count, die, modifiers } = field;
  const isFull = faces.length >= count;
  const add = (face: number): void => onChange([...faces, face].slice(0, count));
  const removeLast = (): void => onChange(faces.slice(0, -1));

  useKeyDown((event) => {
    if (isForAnother(event)) return;
    const face = facesOf(die).find((each) => String(each) === event.key);
    const isOnControl =
      event.target instanceof Element && event.target.matches(':is(a, button, summary):focus-visible');
    if (face !== undefined) add(face);
    else if (event.key === 'Backspace') removeLast();
    else if (event.key === 'Enter' && !isOnControl) onEnter();
    else return;
    event.preventDefault();
  });

  const successes = faces.filter((face) => passes(face, field)).length;
  return (
    <div role="group" aria-label={label} className={styles.dice} data-die={die} data-count={count}>
      <div>
        <strong className={styles.need}>{label}</strong>
        {modifiers.length > 0 && <Hint>{modifiers.map(modifierInWords).join('; ')}</Hint>}
      </div>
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
        <Button icon="undo" disabled={faces.length === 0} onClick={removeLast}>
          Delete
        </Button>
      </div>
      <div className={styles.keys}>
        {facesOf(die).map((face) => (
          <button key={face} type="button" disabled={isFull} onClick={() => add(face)}>
            <Die face={face} die={die} size={46} look={passes(face, field) ? 'strong' : 'plain'} />
          </button>
        ))}
      </div>
    </div>
  );
}
