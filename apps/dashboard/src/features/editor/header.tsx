import { useRouter } from 'next/navigation';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, ButtonLink, Notice, Row, TroubleNotice, useTitle } from '../../ui';
import { createBattle } from '../setup/create-battle';
import { digestOfWork, keepDraft, type Draft } from './document/drafts';
import { fileTextOf } from './document/file-text';
import { useEditor } from './editor-context';
import styles from './editor.module.css';
import { downloadFile } from './files';
import { saveScenario } from './saved-scenarios';

function standingOf(isOnServer: boolean, isSaved: boolean): string {
  if (isSaved) return 'Saved on the server';
  return isOnServer ? 'Unsaved changes, kept in this browser' : 'Draft, kept in this browser';
}

/** The title, and all that is done with the scenario as a whole. It also keeps the draft. */
export function Header({ draft }: { draft: Draft }): ReactNode {
  const { game, work, scenario, table, faults, undo, redo } = useEditor();
  const router = useRouter();
  const [saved, setSaved] = useState({ savedId: draft.savedId, digest: draft.digest });
  const [isKept, setKept] = useState(true);
  const digest = useMemo(() => digestOfWork(work), [work]);
  const isSaved = saved.savedId !== null && saved.digest === digest;
  useTitle(scenario.name);
  useEffect(
    () => setKept(keepDraft({ ...draft, ...work, ...saved, editedAt: Date.now() })),
    [draft, work, saved],
  );

  const pack = work.pack ?? undefined;
  const text = (): string => fileTextOf(work.file, draft.source).text;
  async function store(): Promise<string> {
    const savedId = await saveScenario(saved.savedId, { text: text(), pack });
    setSaved({ digest, savedId });
    return savedId;
  }
  const save = useAction(async () => void (await store()));
  const muster = useAction(async () => {
    const savedId = await store();
    keepDraft({ ...draft, ...work, digest, savedId, editedAt: Date.now() });
    router.push(`/new?saved=${savedId}&table=real`);
  });
  const trial = useAction(async () => {
    const bot = { holder: 'bot' } as const;
    router.push(
      await createBattle({ scenarioText: text(), pack, blue: bot, red: bot, umpire: { holder: 'me' } }),
    );
  });
  const unready =
    faults.length > 0 && 'Put its problems right first. Until then, this browser keeps the draft.';

  return (
    <header className={styles.header}>
      <div className={styles.title}>
        <h1>{scenario.name.trim() || 'Untitled'}</h1>
        <p role="status" aria-label="Saving">
          {game.ui.ruleset.name} ·{' '}
          {isKept || isSaved ? standingOf(saved.savedId !== null, isSaved) : 'Not saved'}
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
          onClick={() => downloadFile(scenario.id, fileTextOf(work.file, draft.source))}
        >
          Download
        </Button>
        {table && (
          <Button icon="bot" whyNot={unready} disabled={trial.busy} onClick={trial.run}>
            Try with bots
          </Button>
        )}
        {!table ? (
          <Button tone="primary" icon="play" whyNot={unready} disabled={muster.busy} onClick={muster.run}>
            Save and play
          </Button>
        ) : isSaved ? (
          <ButtonLink tone="primary" icon="play" href={`/new?saved=${saved.savedId}`}>
            Play
          </ButtonLink>
        ) : (
          <Button tone="primary" icon="check" whyNot={unready} disabled={save.busy} onClick={save.run}>
            Save
          </Button>
        )}
      </Row>
      <div className={styles.notices}>
        <TroubleNotice trouble={save.trouble ?? muster.trouble} />
        <TroubleNotice trouble={trial.trouble} />
        {!isKept && !isSaved && (
          <Notice tone="warning">
            This browser’s storage is full or turned off. Save or download before you leave the page.
          </Notice>
        )}
      </div>
    </header>
  );
}
