import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { Button, ErrorNotice } from '../../ui';

const ImportBattle = graphql(`
  mutation ImportBattle($file: String!) {
    importBattle(file: $file) {
      __typename
      ... on ImportedBattle {
        battle {
          id
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

/** Sends the file to the server, and goes to the same moment of its copy there. */
export function KeepButton({ text, size }: { text: string; size: 'small' | 'large' }): ReactNode {
  const router = useRouter();
  const keep = useAction(async () => {
    const { importBattle } = await change(ImportBattle, { file: text }, '/graphql?import');
    router.push(`/battles/${expected(importBattle, 'ImportedBattle').battle.id}${location.search}`);
  });
  return (
    <>
      <Button size={size} icon="upload" disabled={keep.busy} onClick={() => keep.run()}>
        {keep.busy ? 'Sending it…' : 'Keep it on this server'}
      </Button>
      <ErrorNotice error={keep.error} />
    </>
  );
}
