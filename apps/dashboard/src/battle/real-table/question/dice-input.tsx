import { facesOf, nextCount, type DiceField, type Reply } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Hint, modifierInWords, useKeyDown } from '../../../ui';
import { StoredValue } from '../../../ui/stored-value';
import { Counter, givenInWords } from './counter';
import { Keypad } from './keypad';
import styles from './question.module.css';

type Dice = Pick<Reply, 'faces' | 'counts'>;

interface DiceInputProps {
  field: DiceField;
  reply: Dice | undefined;
  onReply(dice: Dice): void;
  onSend(dice?: Dice): void;
}

const prefersFaces = new StoredValue<true>('every-face');

function isForAnother({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
  return isTyping || altKey || ctrlKey || metaKey;
}

/** Whether all that the rules need has been entered. */
export function isComplete(field: DiceField, reply: Dice | undefined): boolean {
  return reply?.counts ? !nextCount(field, reply.counts) : reply?.faces?.length === field.count;
}

/** A handful, as counts or face by face. A keyboard always types faces. */
export function DiceInput({ field, reply, onReply, onSend }: DiceInputProps): ReactNode {
  const { label, count, die, modifiers } = field;
  const { faces = [], counts = [] } = reply ?? {};
  const [wantsFaces, setWantsFaces] = useState(
    () => faces.length > 0 || (counts.length === 0 && prefersFaces.read() !== null),
  );
  const isCounting = Boolean(field.counts) && !wantsFaces;
  function switchWay(): void {
    setWantsFaces(isCounting);
    prefersFaces.keep(isCounting || null);
  }

  useKeyDown((event) => {
    if (isForAnother(event)) return;
    const face = facesOf(die).find((each) => String(each) === event.key);
    const isOnControl =
      event.target instanceof Element && event.target.matches(':is(a, button, summary):focus-visible');
    if (face !== undefined) {
      setWantsFaces(true);
      onReply({ faces: [...faces, face].slice(0, count) });
    } else if (event.key === 'Backspace' && faces.length > 0) onReply({ faces: faces.slice(0, -1) });
    else if (event.key === 'Enter' && !isOnControl) onSend();
    else return;
    event.preventDefault();
  });

  return (
    <div role="group" aria-label={label} className={styles.dice} data-die={die} data-count={count}>
      <div>
        <strong className={styles.need}>Roll {label}</strong>
        {modifiers.length > 0 && (
          <Hint>
            {modifiers.map(modifierInWords).join('; ')}
            {field.target === null && '. Give the dice as they fell.'}
          </Hint>
        )}
      </div>
      {isCounting ? (
        <Counter
          field={field}
          given={counts}
          onChange={(given) => onReply({ counts: given })}
          onDone={(given) => onSend({ counts: given })}
        />
      ) : (
        <Keypad
          field={field}
          faces={faces}
          onChange={(typed) => (count === 1 && typed.length === 1 ? onSend : onReply)({ faces: typed })}
        />
      )}
      {field.counts && (
        <Button tone="quiet" size="small" onClick={switchWay}>
          {isCounting ? 'Type every die' : 'Just count them'}
        </Button>
      )}
      {reply?.counts && isComplete(field, reply) && <output>You gave {givenInWords(field, counts)}.</output>}
    </div>
  );
}
