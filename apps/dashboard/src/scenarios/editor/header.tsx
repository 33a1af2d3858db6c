import { useRouter } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, ButtonLink, Notice, Row, ErrorNotice, useTitle } from '../../ui';
import { createBattle } from '../../battle/setup/create-battle';
import type { AutosaveStatus } from '../storage/draft-autosave';
import { digestOfWork, type Draft } from '../storage/drafts';
import { fileTextOf } from '../document/file-text';
import { useEditor } from '../../games/editor-kit/editor-context';
import styles from './editor.module.css';
import { downloadFile } from '../document/files';
import { useSaving } from './use-saving';

function standingOf(
  isSaved: boolean,
  wasSaved: boolean,
  { isOnServer, isInBrowser, obstacle }: AutosaveStatus,
): string {
  if (isSaved) return 'Saved on the server';
  if (isOnServer) return wasSaved ? 'Unsaved changes, kept as a draft' : 'Draft, kept on the server';
  const work = wasSaved ? 'Unsaved changes' : 'Draft';
  return obstacle && isInBrowser ? `${work}, kept in this browser` : work;
}

/** The title, and all that is done with the scenario as a whole. */
export function Header({ draft }: { draft: Draft }): ReactNode {
  const { game, work, scenario, table, faults, undo, redo } = useEditor();
  const router = useRouter();
  const { origin, status, save: store } = useSaving(draft);
  const digest = useMemo(() => digestOfWork(work), [work]);
  const isSaved = origin.savedId !== null && origin.digest === digest;
  useTitle(scenario.name);

  const pack = work.pack ?? undefined;
  const text = (): string => fileTextOf(work.file, origin.source).text;
  const save = useAction(async () => void (await store()));
  const playOnTable = useAction(async () => router.push(`/new?saved=${await store()}&table=real`));
  const trial = useAction(async () => {
    const bot = { holder: 'bot' } as const;
    router.push(
      await createBattle({ scenarioText: text(), pack, blue: bot, red: bot, umpire: { holder: 'me' } }),
    );
  });
  const unready = faults.length > 0 && 'Put its problems right first. Until then, it is kept as a draft.';

  return (
    <header className={styles.header}>
      <div className={styles.title}>
        <h1>{scenario.name.trim() || 'Untitled'}</h1>
        <p role="status" aria-label="Saving">
          {standingOf(isSaved, origin.savedId !== null, status)} · {game.ruleset.name}
        </p>
      </div>
      <Row gap={1}>
        <Button
          tone="quiet"
          icon="undo"
          label="Undo"
          whyNot={!undo && 'There is nothing to undo.'}
          onClick={undo}
        />
        <Button
          tone="quiet"
          icon="redo"
          label="Redo"
          whyNot={!redo && 'There is nothing to redo.'}
          onClick={redo}
        />
      </Row>
      <Row className={styles.actions}>
        <Button
          icon="download"
          onClick={() => downloadFile(scenario.id, fileTextOf(work.file, origin.source))}
        >
          Download
        </Button>
        {table && (
          <Button icon="bot" whyNot={unready} disabled={trial.busy} onClick={trial.run}>
            Try with bots
          </Button>
        )}
        {!table ? (
          <Button
            tone="primary"
            icon="play"
            whyNot={unready}
            disabled={playOnTable.busy}
            onClick={playOnTable.run}
          >
            Save and play
          </Button>
        ) : isSaved ? (
          <ButtonLink tone="primary" icon="play" href={`/new?saved=${origin.savedId}`}>
            Play
          </ButtonLink>
        ) : (
          <Button tone="primary" icon="check" whyNot={unready} disabled={save.busy} onClick={save.run}>
            Save
          </Button>
        )}
      </Row>
      <div className={styles.notices}>
        <ErrorNotice error={save.error ?? playOnTable.error} />
        <ErrorNotice error={trial.error} />
        {status.id !== draft.id && !isSaved && (
          <Notice>
            This draft was also changed in another tab or on another device. Both versions are kept, as two
            drafts.
          </Notice>
        )}
        {status.obstacle && !isSaved && (
          <Notice tone="warning">
            {status.obstacle}{' '}
            {status.isInBrowser
              ? 'This browser keeps your work until the server takes it.'
              : 'This browser’s storage is full or turned off, so download your work before you leave the page.'}
          </Notice>
        )}
      </div>
    </header>
  );
}
