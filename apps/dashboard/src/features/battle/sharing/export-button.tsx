import type { ReactNode } from 'react';
import { expected, read } from '../../../api/client';
import { graphql } from '../../../api/graphql';
import { useAction } from '../../../api/use-action';
import { Button, download, TroubleNotice } from '../../../ui';
import type { Reader } from '../feed/feed';

const ExportBattle = graphql(`
  query ExportBattle($id: ID!, $key: String, $photos: Boolean!) {
    exportBattle(battle: $id, key: $key, photos: $photos) {
      __typename
      ... on ExportedBattle {
        name
        text
      }
      ... on Failure {
        message
      }
    }
  }
`);

export async function exportedBattle(
  { id, key }: Pick<Reader, 'id' | 'key'>,
  { photos }: { photos: boolean },
): Promise<{ name: string; text: string }> {
  return expected((await read(ExportBattle, { id, key, photos })).exportBattle, 'ExportedBattle');
}

export function ExportButton({ reader }: { reader: Reader }): ReactNode {
  const save = useAction(async () => {
    const { name, text } = await exportedBattle(reader, { photos: true });
    download(name, text);
  });
  return (
    <>
      <Button
        size="small"
        icon="download"
        label="Download the battle file"
        disabled={save.busy}
        onClick={() => save.run()}
      >
        Battle file
      </Button>
      <TroubleNotice trouble={save.trouble} />
    </>
  );
}
