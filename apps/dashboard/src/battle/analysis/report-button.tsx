import type { ReportFormat, WrittenReport } from '@sandtable/review';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, Checkbox, Dialog, DialogButton, download, Hint, Row, ErrorNotice } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import styles from './analysis.module.css';

function save({ name, text, mediaType }: WrittenReport): void {
  download(name, text, mediaType);
}

/** The tab is opened at once, since a browser allows that only during the click. */
async function openInTab(writing: Promise<WrittenReport>): Promise<void> {
  const tab = window.open();
  const report = await writing.catch((error: unknown) => {
    tab?.close();
    throw error;
  });
  if (tab) tab.location.href = URL.createObjectURL(new Blob([report.text], { type: report.mediaType }));
  else save(report);
}

function Copyable({ text }: { text: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    box.current?.select();
    // The newer clipboard needs a secure context, which a club's own network is not.
    setCopied(document.execCommand('copy'));
  }
  return (
    <>
      <textarea
        ref={box}
        className={styles.markdown}
        aria-label="The report as Markdown"
        readOnly
        rows={6}
        value={text}
      />
      <Row>
        <Button icon={copied ? 'check' : 'copy'} onClick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </Row>
    </>
  );
}

function ReportChoices(props: ReviewProps): ReactNode {
  const [linked, setLinked] = useState(false);
  const [markdown, setMarkdown] = useState<{ text: string; linked: boolean }>();
  const { run, busy, error } = useAction((work: () => Promise<void>) => work());
  const write = async (format: ReportFormat): Promise<WrittenReport> =>
    (await import('./write-report')).writeReport(props, format, linked);
  const does = (work: () => Promise<void>): { disabled: boolean; onClick(): void } => ({
    disabled: busy,
    onClick: () => void run(work),
  });
  const downloadOf = (format: ReportFormat, label: string): ReactNode => (
    <Button icon="download" {...does(async () => save(await write(format)))}>
      {label}
    </Button>
  );
  return (
    <div className={styles.choices} aria-busy={busy}>
      <section>
        <h3>A page to read or print</h3>
        <Hint>
          The forces, the story of each turn, turning points, luck, charts and shared notes, in one file. Once
          the coach has been asked, it has the coach&apos;s findings too.
        </Hint>
        <Row>
          <Button tone="primary" icon="book" {...does(() => openInTab(write('html')))}>
            Open the report
          </Button>
          {downloadOf('html', 'Download the page')}
        </Row>
      </section>
      <section>
        <h3>For a forum</h3>
        <Row>
          <Button icon="eye" {...does(async () => setMarkdown({ text: (await write('md')).text, linked }))}>
            Show the Markdown
          </Button>
          {downloadOf('md', 'Download the Markdown')}
        </Row>
        {markdown?.linked === linked && <Copyable text={markdown.text} />}
      </section>
      <section>
        <h3>For a spreadsheet</h3>
        <Row>{downloadOf('csv', 'Download every event as CSV')}</Row>
      </section>
      {props.stored && (
        <section>
          <Checkbox label="Link to this battle" checked={linked} onChange={setLinked} />
          <Hint>
            Moments become links, and the Markdown shows its pictures from this server. Any reader who can
            reach the server can then see the battle.
          </Hint>
        </section>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}

export function ReportButton(props: ReviewProps): ReactNode {
  if (!props.review) return null;
  return (
    <DialogButton
      size="small"
      icon="print"
      dialog={(close) => (
        <Dialog title="After-action report" onClose={close}>
          <ReportChoices {...props} />
        </Dialog>
      )}
    >
      Report
    </DialogButton>
  );
}
