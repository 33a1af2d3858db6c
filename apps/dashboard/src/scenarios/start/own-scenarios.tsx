import { useRouter } from 'next/navigation';
import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from '../../api/store';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { ago, Button, Hint, Loaded, Stack, ErrorNotice } from '../../ui';
import { ScenarioPicture } from '../../games/scenario-picture';
import { copiesMade } from '../storage/draft-autosave';
import { addressOf, browserDrafts, hasChanges, removeFromBrowser, type Draft } from '../storage/drafts';
import { deleteOnServer, draftFrom, MyDrafts } from '../storage/server-drafts';
import { editorOf } from '../../games/editors';
import { deleteScenario, MyScenarios, savedScenario } from '../storage/saved-scenarios';
import { Gallery, RemoveButton, StartCard, WorkPicture } from './cards';
import type { Opening } from './use-opening';

/** Where the browser has a draft too, its copy is the newer. */
function unsavedAmong(drafts: (Draft | undefined)[]): Draft[] {
  const byId = new Map(drafts.flatMap((draft) => (draft ? [[draft.id, draft]] : [])));
  return [...byId.values()].filter(hasChanges).sort((a, b) => b.editedAt - a.editedAt);
}

export function Drafts(): ReactNode {
  return <DraftList key={useStore(copiesMade)} />;
}

function DraftList(): ReactNode {
  const router = useRouter();
  const { data, refresh } = useRead(MyDrafts, {});
  // Read before the server answers: a draft that is sent in between would otherwise be in neither list.
  const [inBrowser, setInBrowser] = useState(browserDrafts);
  const drafts = useMemo(
    () => unsavedAmong([...(data?.myDrafts ?? []).map(draftFrom), ...inBrowser]),
    [data, inBrowser],
  );
  if (drafts.length === 0) return null;
  return (
    <Stack role="group" aria-label="Unsaved drafts">
      <h2>Unsaved drafts</h2>
      <Gallery>
        {drafts.map(({ id, file, pack, editedAt }) => {
          const game = editorOf(file['ruleset']);
          const name = String(file['name']);
          const discard = async (): Promise<void> => {
            removeFromBrowser(id);
            await deleteOnServer({ id });
            setInBrowser(browserDrafts());
            refresh();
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
    const { text, pack, revision } = await savedScenario(id);
    open({ name, text, pack, ...(!asCopy && { savedId: id, savedRevision: revision }) });
  });
  return (
    <Stack role="group" aria-label="Saved scenarios">
      <h2>Saved scenarios</h2>
      <ErrorNotice error={reopen.error} />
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
