import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import {
  ActionButton,
  Badge,
  Dialog,
  Field,
  Hint,
  Icon,
  Loaded,
  Notice,
  Row,
  Stack,
  timeInWords,
} from '../../ui';
import { useScope } from '../data/scope';
import { OneList, ReviewArmyList, type Army, type ArmyList, type Named } from '../data/lists';
import styles from './lists.module.css';
import { LIST_STATUSES } from './words';

export function ListStatus({ status }: Pick<Army, 'status'>): ReactNode {
  const [words, tone] = LIST_STATUSES[status];
  return <Badge tone={tone}>{words}</Badge>;
}

export function armyInWords({ faction, points }: Army): string {
  return points === null ? faction : `${faction}, ${points} points`;
}

/** Fetches a list when it is wanted. */
function WithList({
  entrant,
  children,
}: {
  entrant: string;
  children(list: ArmyList): ReactNode;
}): ReactNode {
  const { id, key } = useScope();
  return (
    <Loaded reading={useRead(OneList, { competition: id, entrant, key })} what="the list">
      {({ armyList }) =>
        armyList.__typename === 'ArmyList' ? children(armyList) : <Notice>{armyList.message}</Notice>
      }
    </Loaded>
  );
}

function Verdict({ list, onDone }: { list: ArmyList; onDone(): void }): ReactNode {
  const { act } = useScope();
  const [note, setNote] = useState('');
  async function review(approved: boolean): Promise<void> {
    await act(ReviewArmyList, {
      entrant: list.entrant,
      input: { approved, note },
      expectedRevision: list.revision,
    });
    onDone();
  }
  return (
    <>
      <Field label="Note to the player">
        <textarea rows={2} maxLength={1000} value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
      <Row end>
        <ActionButton
          whyNot={!note.trim() && 'Say in the note what to put right.'}
          action={() => review(false)}
        >
          Return it
        </ActionButton>
        <ActionButton tone="primary" icon="check" action={() => review(true)}>
          Approve it
        </ActionButton>
      </Row>
    </>
  );
}

interface ListDialogProps {
  entrant: Named;
  /** For an organiser: the list's present revision. If it changes, the list is fetched again. */
  reviewing?: string;
  onClose(): void;
}

export function ListDialog({ entrant, reviewing, onClose }: ListDialogProps): ReactNode {
  const { key } = useScope();
  return (
    <Dialog wide title={`${entrant.name}: army list`} onClose={onClose}>
      <WithList key={reviewing} entrant={entrant.id}>
        {(list) => (
          <Stack>
            <Row>
              <strong>{armyInWords(list)}</strong>
              <ListStatus status={list.status} />
              <Hint>{timeInWords(list.givenAt)}</Hint>
            </Row>
            {list.note && <Notice tone={list.status === 'returned' ? 'warning' : 'info'}>{list.note}</Notice>}
            {list.text && (
              <pre className={styles.text} tabIndex={0} role="region" aria-label="The list">
                {list.text}
              </pre>
            )}
            {list.pdfPath && (
              <a download href={list.pdfPath + (key ? `?key=${key}` : '')}>
                <Row>
                  <Icon name="download" /> Download the PDF
                </Row>
              </a>
            )}
            {reviewing && <Verdict list={list} onDone={onClose} />}
          </Stack>
        )}
      </WithList>
    </Dialog>
  );
}
