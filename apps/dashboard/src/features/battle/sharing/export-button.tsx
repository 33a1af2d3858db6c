import type { ReactNode } from 'react';
import { expected, read } from '../../../api/client';
import { graphql } from '../../../api/graphql';
import { useAction } from '../../../api/use-action';
import { Button, download, TroubleNotice } from '../../../ui';
import type { Reader } from '../feed/feed';

const ExportBattle = graphql(`
  query ExportBattle($id: ID!, $key: String) {
    exportBattle(battle: $id, key: $key) {
      __typename
      ... on ExportedBattle {
        name
        text
      }
      ... on Conflict {
        message
      }
      ... on NotFound {
        message
      }
      ... on Forbidden {
        message
      }
    }
  }
`);

export function ExportButton({ reader: { id, key } }: { reader: Reader }): ReactNode {
  const save = useAction(async () => {
    const { name, text } = expected((await read(ExportBattle, { id, key })).exportBattle, 'ExportedBattle');
    download(name, text);
  });
  return (
    <>
      <Button icon="download" disabled={save.busy} onClick={() => save.run()}>
        Download the battle file
      </Button>
      <TroubleNotice trouble={save.trouble} />
    </>
  );
}
