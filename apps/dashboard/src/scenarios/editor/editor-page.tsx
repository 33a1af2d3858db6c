'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import { useInBrowser } from '../../api/use-in-browser';
import { EmptyState, ButtonLink, Loaded, Loading } from '../../ui';
import { browserDraft, openDraft, type Draft } from '../storage/drafts';
import { draftFrom, OneDraft } from '../storage/server-drafts';
import { editorOf } from '../../games/editors';
import type { GameEditor } from '../../games/editor-kit/game-editor';
import { StartPage } from '../start/start-page';
import { openedIdOf } from './use-saving';
import { ScenarioEditor } from './scenario-editor';

function Found({ draft }: { draft: Draft | undefined }): ReactNode {
  const game = editorOf(draft?.file['ruleset']);
  if (draft && game) return <ScenarioEditor game={game} draft={draft} />;
  return (
    <EmptyState title="No such draft" text="It has been saved or discarded, or it belongs to somebody else.">
      <ButtonLink href="/editor">Choose a scenario</ButtonLink>
    </EmptyState>
  );
}

function OpenDraft({ id }: { id: string }): ReactNode {
  const [inBrowser] = useState(() => browserDraft(id));
  const reading = useRead(OneDraft, { id }, { pause: inBrowser !== undefined });
  if (inBrowser) return <Found draft={inBrowser} />;
  return (
    <Loaded reading={reading} what="the draft">
      {({ draft }) => <Found draft={draft.__typename === 'ScenarioDraft' ? draftFrom(draft) : undefined} />}
    </Loaded>
  );
}

/** Begins a scenario of forces alone, for a real table. */
function NewForces({ game }: { game: GameEditor }): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const { map: _, ...unmapped } = game.blank;
    router.replace(openDraft({ file: { ...unmapped, id: 'club-night', name: 'Club night' } }));
  }, [game, router]);
  return <Loading what="the editor" />;
}

function Opened(): ReactNode {
  const query = useSearchParams();
  const [id, game] = [query.get('draft'), editorOf(query.get('forces'))];
  if (game) return <NewForces game={game} />;
  const opened = id && openedIdOf(id);
  return opened ? <OpenDraft key={opened} id={opened} /> : <StartPage />;
}

export function EditorPage(): ReactNode {
  return useInBrowser() ? <Opened /> : <Loading what="the editor" />;
}
