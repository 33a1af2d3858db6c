import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button, Hint, Row } from '../../ui';
import { openDraft, type DraftStart } from '../storage/drafts';
import { readScenario } from '../document/reading';
import { RULESETS } from '../../games/editors';
import { MistakesDialog, type Mistakes } from '../document/files';

export interface Opening {
  /** Opens a scenario's text in the editor, or shows its mistakes. */
  open(from: { name: string; text: string } & Omit<DraftStart, 'file' | 'source'>): void;
  dialog: ReactNode;
}

export function useOpening(): Opening {
  const router = useRouter();
  const [found, setFound] = useState<Mistakes & { proceed?(): void }>();
  return {
    open: ({ name, text, pack = null, ...saved }) => {
      const { file, mistakes } = readScenario(RULESETS, text, pack ?? undefined);
      const proceed = file && (() => router.push(openDraft({ file, source: text, pack, ...saved })));
      if (mistakes.length === 0) proceed?.();
      else setFound({ name, mistakes, proceed });
    },
    dialog: found && (
      <MistakesDialog {...found} onClose={() => setFound(undefined)}>
        {found.proceed ? (
          <>
            <Hint>
              These can be put right in the editor. If it has a table pack of its own, upload that under
              Scenario.
            </Hint>
            <Row end>
              <Button tone="primary" onClick={found.proceed}>
                Open it anyway
              </Button>
            </Row>
          </>
        ) : (
          <Hint>Put these right in the file, then upload it again.</Hint>
        )}
      </MistakesDialog>
    ),
  };
}
