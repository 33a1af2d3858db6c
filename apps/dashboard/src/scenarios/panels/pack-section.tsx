import { DOCUMENT_TOO_LARGE, LARGEST_DOCUMENT, readPack } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, FileButton, Hint, Row, textOf, ErrorNotice } from '../../ui';
import { fileTextOf } from '../document/file-text';
import { slugOf } from '../../games/editor-kit/names';
import { useEditor } from '../../games/editor-kit/editor-context';
import { downloadFile, FILE_TYPES, MistakesDialog, type Mistakes } from '../document/files';
import type { MappedScenario } from '../../games/editor-kit/game-editor';
import { Section } from '../../games/editor-kit/parts';

export function PackSection(): ReactNode {
  const { game, work, pack, setPack } = useEditor<MappedScenario, { name: string }>();
  const [refused, setRefused] = useState<Mistakes>();
  const upload = useAction(async (file: File) => {
    const text = await textOf(file, LARGEST_DOCUMENT, DOCUMENT_TOO_LARGE);
    const read = readPack(game.ruleset, text);
    if (read.ok) setPack(text);
    else setRefused({ name: file.name, mistakes: read.problems });
  });
  function downloadPack(): void {
    const written = fileTextOf(pack, work.pack);
    downloadFile(`${slugOf(pack.name)}.pack`, { ...written, text: work.pack ?? written.text });
  }
  return (
    <Section title="Table pack">
      <p>
        {pack.name} ({work.pack === null ? 'shipped' : 'your own'})
      </p>
      <Row>
        <FileButton accept={FILE_TYPES} onFile={upload.run}>
          Upload a pack
        </FileButton>
        <Button icon="download" onClick={downloadPack}>
          Download this pack
        </Button>
        {work.pack !== null && <Button onClick={() => setPack(null)}>Use the shipped pack</Button>}
      </Row>
      <Hint>
        The pack holds the troops, weapons and odds. Your own is saved with the scenario, but is a file of its
        own.
      </Hint>
      <ErrorNotice error={upload.error} />
      {refused && <MistakesDialog {...refused} onClose={() => setRefused(undefined)} />}
    </Section>
  );
}
