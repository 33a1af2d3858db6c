'use client';

import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Blank, ButtonLink, Loading, useInBrowser } from '../../ui';
import { draftOf } from './document/drafts';
import { editorOf } from './editors';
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

function Addressed(): ReactNode {
  const id = useSearchParams().get('draft');
  return id ? <OpenDraft key={id} id={id} /> : <StartPage />;
}

export function EditorPage(): ReactNode {
  return useInBrowser() ? <Addressed /> : <Loading what="the editor" />;
}
