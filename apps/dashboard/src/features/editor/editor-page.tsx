'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Blank, ButtonLink, Loading, useInBrowser } from '../../ui';
import { draftOf, openDraft } from './document/drafts';
import { editorOf } from './editors';
import type { GameEditor } from './game-editor';
import { StartPage } from './start/start-page';
import { Workbench } from './workbench';

function OpenDraft({ id }: { id: string }): ReactNode {
  const [draft] = useState(() => draftOf(id));
  const game = editorOf(draft?.file['ruleset']);
  if (draft && game) return <Workbench game={game} draft={draft} />;
  return (
    <Blank
      title="No such draft"
      text="A draft lives only in the browser where it was begun, until it is discarded."
    >
      <ButtonLink href="/editor">Choose a scenario</ButtonLink>
    </Blank>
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
  return id ? <OpenDraft key={id} id={id} /> : <StartPage />;
}

export function EditorPage(): ReactNode {
  return useInBrowser() ? <Opened /> : <Loading what="the editor" />;
}
