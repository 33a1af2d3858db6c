import type { ReactNode } from 'react';
import { createStore, useStore } from '../api/store';
import { Button, Dialog, Hint, inWords, Row } from '../ui';
import styles from './conflicts.module.css';
import type { Clash } from './merge';

export interface FieldWords {
  label?: string;
  /** A field that has this is merged as a whole. It is not called for an empty value. */
  show?(value: never): string;
}

interface Question {
  what: string;
  clashes: Clash[];
  words: Record<string, FieldWords>;
  canCopy: boolean;
}

type Choice = 'mine' | 'theirs' | 'copy';

const asked = createStore<(Question & { answer(choice?: Choice): void }) | undefined>(undefined);

/** Resolves to nothing if the dialog is closed. */
export function askAboutClashes(question: Question): Promise<Choice | undefined> {
  asked.get()?.answer();
  return new Promise((resolve) => {
    asked.set({
      ...question,
      answer(choice) {
        asked.set(undefined);
        resolve(choice);
      },
    });
  });
}

/** A thing in a list goes by its name, if it has one. */
function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.map(valueInWords).join(', ');
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const { name, kind } = value as { name?: string; kind?: string };
  if (name ?? kind) return name ?? inWords(kind ?? '');
  return Object.entries(value)
    .map(([field, part]) => `${inWords(field).toLowerCase()} ${valueInWords(part)}`)
    .join(', ');
}

function Version({ whose, value, words }: { whose: string; value: unknown; words?: FieldWords }): ReactNode {
  const text = value === null || value === undefined ? '' : (words?.show ?? valueInWords)(value as never);
  return (
    <div>
      <dt>{whose}</dt>
      <dd>{text || <i>None</i>}</dd>
    </div>
  );
}

/** There is one for the whole site, so that it outlasts a form that the other change removes from the page. */
export function ConflictDialog(): ReactNode {
  const question = useStore(asked);
  if (!question) return null;
  const { what, clashes, words, canCopy, answer } = question;
  return (
    <Dialog title="Changed meanwhile" onClose={() => answer()}>
      <p>Somebody else, or another tab of yours, changed {what} while you were working.</p>
      {clashes.map(({ path, mine, theirs }) => (
        <section key={path} className={styles.clash}>
          <h3>
            {words[path]?.label ?? inWords(path.replace(/^(file|settings)\./, '').replaceAll('.', ': '))}
          </h3>
          <dl>
            <Version whose="Yours" value={mine} words={words[path]} />
            <Version whose="Theirs" value={theirs} words={words[path]} />
          </dl>
        </section>
      ))}
      <Hint>Any changes that do not clash are kept either way.</Hint>
      <Row end>
        {canCopy && <Button onClick={() => answer('copy')}>Save a copy</Button>}
        <Row>
          {' '}
          <Button onClick={() => answer('theirs')}>Take theirs</Button>
          <Button onClick={() => answer('mine')}>Keep mine</Button>
        </Row>
      </Row>
    </Dialog>
  );
}
