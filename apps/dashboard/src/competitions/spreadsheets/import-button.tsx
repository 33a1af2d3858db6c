import { counted } from '@sandtable/battle';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import {
  Button,
  Dialog,
  DialogButton,
  Field,
  Loading,
  Row,
  Stack,
  ErrorNotice,
  type ButtonProps,
} from '../../ui';
import { ChooseSheet } from './choose-sheet';
import { KINDS } from './kinds';
import { importSheet, sheetIn, type Report, type Sheet, type SheetChoices, type SheetKind } from './requests';
import { SheetLayout } from './sheet-layout';
import { SheetPreview } from './sheet-preview';
import styles from './spreadsheets.module.css';

interface ImportProps {
  kind: SheetKind;
  /** The club, for a roster; otherwise the competition. */
  id: string;
  onImported?(): void;
}

interface Previewed {
  sheet: Sheet;
  choices: SheetChoices;
  report: Report;
}

interface ConfirmProps extends ImportProps, Previewed {
  onPreviewed(previewed: Previewed): void;
  onBack(): void;
  onClose(): void;
}

function whyNotImport({ problem, problems, added, changed }: Report): string | false {
  if (problem || problems > 0) return 'Change how it is read, or put the sheet right and choose it again.';
  return added + changed === 0 && 'There is nothing to import.';
}

function Confirm(props: ConfirmProps): ReactNode {
  const { kind, id, sheet, choices, report, onImported, onPreviewed, onBack, onClose } = props;
  const [reason, setReason] = useState('');
  const [wanted, setWanted] = useState(choices);
  // The report answers `choices`. Nothing is imported until it has caught up with what is shown.
  const isBehind = wanted !== choices;
  const { thing } = KINDS[kind];
  const whyNot = whyNotImport(report);
  const save = useAction(async () => {
    await importSheet(kind, id, sheet, { ...choices, preview: false, reason: reason.trim() || undefined });
    onImported?.();
    onClose();
  });
  const latest = useRef(choices);
  const reread = useAction(async (changed: SheetChoices) => {
    const next = (latest.current = { ...latest.current, ...changed });
    setWanted(next);
    try {
      const answer = await importSheet(kind, id, sheet, { ...next, preview: true });
      if (latest.current === next) onPreviewed({ sheet, choices: next, report: answer });
    } catch (error) {
      if (latest.current === next) throw error;
    }
  });
  return (
    <>
      <p className={styles.source}>{sheet.name}</p>
      {report.layout && (
        <SheetLayout
          layout={report.layout}
          pending={isBehind ? wanted : {}}
          onChange={(changed) => void reread.run(changed)}
        />
      )}
      <SheetPreview
        report={report}
        thing={thing}
        matches={wanted.matches ?? []}
        onMatches={(matches) => void reread.run({ matches })}
      />
      {kind === 'results' && report.changed > 0 && !whyNot && (
        <Field label="Reason for the corrections" hint="It goes in the audit trail.">
          <input
            value={reason}
            maxLength={1000}
            placeholder="Imported from a spreadsheet"
            onChange={({ target }) => setReason(target.value)}
          />
        </Field>
      )}
      <ErrorNotice error={reread.error ?? save.error} />
      <Row end>
        <Button autoFocus onClick={onBack}>
          Back
        </Button>
        {reread.error && <Button onClick={() => void reread.run({})}>Preview again</Button>}
        <Button
          tone="primary"
          whyNot={whyNot}
          disabled={save.busy || isBehind}
          aria-busy={save.busy || (isBehind && !reread.error)}
          onClick={() => void save.run()}
        >
          {whyNot ? 'Import' : `Import ${counted(report.added + report.changed, thing)}`}
        </Button>
      </Row>
    </>
  );
}

function ImportDialog(props: ImportProps & { onClose(): void }): ReactNode {
  const { kind, id, onClose } = props;
  const [text, setText] = useState('');
  const [previewed, setPreviewed] = useState<Previewed>();
  const preview = useAction(async (chosen: File | undefined) => {
    const sheet = chosen ? await sheetIn(chosen) : { name: 'Pasted text', text };
    setPreviewed({ sheet, choices: {}, report: await importSheet(kind, id, sheet, { preview: true }) });
  });
  return (
    <Dialog title={KINDS[kind].title} wide onClose={onClose}>
      <Stack>
        {previewed ? (
          <Confirm
            {...props}
            {...previewed}
            onPreviewed={(next) => setPreviewed((shown) => (shown?.sheet === next.sheet ? next : shown))}
            onBack={() => setPreviewed(undefined)}
          />
        ) : (
          <>
            <ChooseSheet
              kind={kind}
              text={text}
              busy={preview.busy}
              onText={setText}
              onFile={(file) => void preview.run(file)}
            />
            {preview.busy && <Loading what="the preview" />}
            <ErrorNotice error={preview.error} />
            <Row end>
              <Button onClick={onClose}>Cancel</Button>
              <Button
                tone="primary"
                whyNot={text.trim() === '' && 'Choose a file, or paste some rows.'}
                disabled={preview.busy}
                onClick={() => void preview.run(undefined)}
              >
                Preview
              </Button>
            </Row>
          </>
        )}
      </Stack>
    </Dialog>
  );
}

/** Imports a spreadsheet, after a preview of what each row will do. */
export function ImportButton({ kind, id, onImported, ...look }: ImportProps & ButtonProps): ReactNode {
  return (
    <DialogButton
      icon="upload"
      {...look}
      dialog={(close) => <ImportDialog {...{ kind, id, onImported }} onClose={close} />}
    >
      {KINDS[kind].button}
    </DialogButton>
  );
}
