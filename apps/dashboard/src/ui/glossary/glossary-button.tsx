import { useContext, useState, type ReactNode } from 'react';
import { Dialog } from '../dialog';
import { DialogButton } from '../dialog-button';
import { TextField } from '../form';
import { Hint } from '../layout';
import { RuleLink } from '../rule-link';
import { GlossaryContext } from './explained';
import styles from './glossary.module.css';
import { mentionFinder, type Term } from './terms';
import { termsIn } from './terms-on-page';

function Terms({ title, terms }: { title: string; terms: readonly Term[] }): ReactNode {
  return (
    terms.length > 0 && (
      <section>
        <h3>{title}</h3>
        <dl className={styles.terms}>
          {terms.map(({ names: [name], meaning, rule }) => (
            <div key={name}>
              <dt>
                <RuleLink rule={rule}>{name}</RuleLink>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    )
  );
}

function Glossary({ onClose }: { onClose(): void }): ReactNode {
  const { terms, root } = useContext(GlossaryContext);
  const [onPage] = useState(
    () => new Set(root && termsIn(root, mentionFinder(terms)).map(({ term }) => term)),
  );
  const [sought, setSought] = useState('');
  const found = terms.filter(({ names }) => names.join().toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <div data-plain>
      <Dialog title="Glossary" onClose={onClose}>
        <TextField label="Find a term" type="search" value={sought} onChange={setSought} />
        <Terms title="On this page" terms={found.filter((term) => onPage.has(term))} />
        <Terms title="Other terms" terms={found.filter((term) => !onPage.has(term))} />
        {found.length === 0 && (
          <Hint>{terms.length > 0 ? 'No term has that name.' : 'The glossary could not be loaded.'}</Hint>
        )}
      </Dialog>
    </div>
  );
}

/** Opens the glossary of the nearest `Explained`, for a keyboard, a screen reader or a term on a button. */
export function GlossaryButton(): ReactNode {
  return (
    <DialogButton
      tone="quiet"
      size="small"
      icon="book"
      label="Glossary"
      dialog={(close) => <Glossary onClose={close} />}
    />
  );
}
