import { useState, type DragEvent, type ReactNode } from 'react';
import { classes, Field, FileButton, Hint } from '../../ui';
import { KINDS } from './kinds';
import type { SheetKind } from './requests';
import styles from './spreadsheets.module.css';

const SHEET_TYPES = '.csv,.tsv,.txt,.xlsx,text/csv,text/plain';

interface ChooseSheetProps {
  kind: SheetKind;
  text: string;
  busy: boolean;
  onText(text: string): void;
  onFile(file: File): void;
}

export function ChooseSheet({ kind, text, busy, onText, onFile }: ChooseSheetProps): ReactNode {
  const [isOver, setOver] = useState(false);
  // Otherwise the page would open the dropped file as a battle.
  const keep = (event: DragEvent, over: boolean): void => {
    event.preventDefault();
    setOver(over);
  };
  return (
    <>
      <Hint>{KINDS[kind].about}</Hint>
      <div
        className={classes(styles.drop, isOver && styles.over)}
        onDragOver={(event) => keep(event, true)}
        onDragLeave={(event) => keep(event, false)}
        onDrop={(event) => {
          keep(event, false);
          const [file] = event.dataTransfer.files;
          if (file) onFile(file);
        }}
      >
        <FileButton accept={SHEET_TYPES} disabled={busy} onFile={onFile}>
          Choose a file
        </FileButton>
        <span>CSV or xlsx, up to 4 MB</span>
      </div>
      <Field label="Or paste from a spreadsheet">
        <textarea
          className={styles.pasted}
          rows={6}
          wrap="off"
          spellCheck={false}
          placeholder={KINDS[kind].example}
          value={text}
          onChange={({ target }) => onText(target.value)}
        />
      </Field>
    </>
  );
}
