import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, ErrorNotice } from '../../ui';

const ImportBattle = mutation('importBattle', '$file: String!', '... on ImportedBattle { battle { id } }');

/** Sends the file to the server, and goes to the same moment of its copy there. */
export function KeepButton({ text, size }: { text: string; size: 'small' | 'large' }): ReactNode {
  const router = useRouter();
  const keep = useAction(async () => {
    const { battle } = await succeed(ImportBattle, { file: text }, '/graphql?import');
    router.push(`/battles/${battle.id}${location.search}`);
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
