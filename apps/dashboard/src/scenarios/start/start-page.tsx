import { DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT } from '@sandtable/battle';
import { useRouter } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { FileButton, Hint, Page, Stack, textOf, ErrorNotice } from '../../ui';
import { openDraft } from '../storage/drafts';
import { withoutDefaults } from '../../games/editor-kit/fields';
import type { ScenarioFile } from '../../games/editor-kit/paths';
import { EDITORS } from '../../games/editors';
import { FILE_TYPES } from '../document/files';
import type { GameEditor } from '../../games/editor-kit/game-editor';
import { PERMANENCE } from '../panels/scenario-panel';
import { Gallery, StartCard, WorkPicture } from './cards';
import { Drafts, SavedScenarios } from './own-scenarios';
import styles from './start.module.css';
import { useOpening } from './use-opening';

function Starts({ game }: { game: GameEditor }): ReactNode {
  const router = useRouter();
  const { ruleset } = game;
  const starts = useMemo(
    () => [
      { name: 'Blank table', note: 'Start from nothing', file: game.blank },
      ...ruleset.scenarios.map((scenario) => ({
        name: scenario.name,
        note: 'Start from a copy',
        file: withoutDefaults(ruleset.schemas.scenario, scenario) as ScenarioFile,
      })),
    ],
    [game, ruleset],
  );
  return (
    <Stack role="group" aria-label={ruleset.name}>
      <h2>{ruleset.name}</h2>
      <Gallery>
        {starts.map(({ file, ...words }) => (
          <StartCard
            key={words.name}
            {...words}
            picture={<WorkPicture game={game} file={file} pack={null} />}
            onOpen={() => router.push(openDraft({ file }))}
          />
        ))}
      </Gallery>
    </Stack>
  );
}

export function StartPage(): ReactNode {
  const { open, dialog } = useOpening();
  const upload = useAction(async (file: File) => {
    open({ name: file.name, text: await textOf(file, LARGEST_DOCUMENT, DOCUMENT_TOO_LARGE) });
  });
  return (
    <Page>
      <div className={styles.heading}>
        <Stack gap={1}>
          <h1>Scenario editor</h1>
          <p>Draw a table, muster two forces, and let the bots try it.</p>
        </Stack>
        <FileButton accept={FILE_TYPES} onFile={upload.run}>
          Upload a scenario
        </FileButton>
      </div>
      <ErrorNotice error={upload.error} />
      <Drafts />
      <SavedScenarios open={open} />
      {EDITORS.map((game) => (
        <Starts key={game.ruleset.id} game={game} />
      ))}
      <Hint>{PERMANENCE}</Hint>
      {dialog}
    </Page>
  );
}
