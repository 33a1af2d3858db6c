import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../api/use-action';
import { useRead } from '../../../api/use-read';
import { ago, Button, Hint, Loaded, Stack, TroubleNotice } from '../../../ui';
import { ScenarioPicture } from '../../setup/scenario-picture';
import { addressOf, allDrafts, discardDraft, hasChanges, type Draft } from '../document/drafts';
import { editorOf } from '../editors';
import { deleteScenario, MyScenarios, savedScenario } from '../saved-scenarios';
import { Gallery, RemoveButton, StartCard, WorkPicture } from './cards';
import type { Opening } from './use-opening';

function unsavedDrafts(): Draft[] {
  return allDrafts().filter(hasChanges);
}

export function Drafts(): ReactNode {
  const router = useRouter();
  const [drafts, setDrafts] = useState(unsavedDrafts);
  if (drafts.length === 0) return null;
  return (
    <Stack role="group" aria-label="Unsaved drafts">
      <h2>Unsaved drafts</h2>
      <Gallery>
        {drafts.map(({ id, file, pack, editedAt }) => {
          const game = editorOf(file['ruleset']);
          const name = String(file['name']);
          const discard = (): void => {
            discardDraft(id);
            setDrafts(unsavedDrafts());
          };
          return (
            game && (
              <StartCard
                key={id}
                name={name}
                note={`Edited ${ago(editedAt, Date.now())}`}
                picture={<WorkPicture game={game} file={file} pack={pack} />}
                onOpen={() => router.push(addressOf(id))}
              >
                <RemoveButton
                  verb="Discard"
                  name={name}
                  consequence="Whatever has not been saved or downloaded will be lost."
                  onRemove={discard}
                />
              </StartCard>
            )
          );
        })}
      </Gallery>
    </Stack>
  );
}

export function SavedScenarios({ open }: Pick<Opening, 'open'>): ReactNode {
  const reading = useRead(MyScenarios, {});
  const reopen = useAction(async (id: string, name: string, asCopy: boolean) => {
    const { text, pack } = await savedScenario(id);
    open({ name, text, pack, savedId: asCopy ? null : id });
  });
  return (
    <Stack role="group" aria-label="Saved scenarios">
      <h2>Saved scenarios</h2>
      <TroubleNotice trouble={reopen.trouble} />
      <Loaded reading={reading} what="your scenarios">
        {({ myScenarios: { edges } }) =>
          edges.length === 0 ? (
            <Hint>
              None yet. What you save on this server is listed here, and offered when you start a battle.
            </Hint>
          ) : (
            <Gallery>
              {edges.map(
                ({
                  node: {
                    id,
                    savedAt,
                    briefing: { name, ruleset },
                  },
                }) => (
                  <StartCard
                    key={id}
                    name={name}
                    note={`Saved ${ago(savedAt, Date.now())}`}
                    picture={<ScenarioPicture id={id} ruleset={ruleset} saved />}
                    onOpen={() => reopen.run(id, name, false)}
                  >
                    <Button
                      tone="quiet"
                      size="small"
                      icon="copy"
                      label={`Start from a copy of ${name}`}
                      onClick={() => reopen.run(id, name, true)}
                    />
                    <RemoveButton
                      verb="Delete"
                      name={name}
                      consequence="Battles that were played with it keep their own copy."
                      onRemove={() => deleteScenario(id).then(reading.refresh)}
                    />
                  </StartCard>
                ),
              )}
            </Gallery>
          )
        }
      </Loaded>
    </Stack>
  );
}
