import { counted } from '@sandtable/battle';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, ButtonLink, Dialog, ErrorNotice, Row } from '../../ui';

const ImportBattle = mutation(
  'importBattle',
  '$file: String!, $unlessKept: Boolean',
  '... on ImportedBattle { leftOut alreadyKept battle { id } }',
);

interface Kept {
  address: string;
  leftOut: number;
  alreadyKept: boolean;
}

function KeptDialog({ address, leftOut, alreadyKept, onClose }: Kept & { onClose(): void }): ReactNode {
  return (
    <Dialog title={alreadyKept ? 'You have kept this file already' : 'The battle is kept'} onClose={onClose}>
      {alreadyKept && <p>It is among your battles, so no second copy was made.</p>}
      {leftOut > 0 && (
        <p>
          The copy lacks {counted(leftOut, 'note or photo', 'notes or photos')} that{' '}
          {leftOut === 1 ? 'was' : 'were'} damaged or over this server’s limits. Your file is unchanged.
        </p>
      )}
      <Row end>
        <ButtonLink tone="primary" href={address}>
          Open the battle
        </ButtonLink>
      </Row>
    </Dialog>
  );
}

/** Sends the file to the server, and goes to the same moment of its copy there. */
export function KeepButton({ text, size }: { text: string; size: 'small' | 'large' }): ReactNode {
  const router = useRouter();
  const [kept, setKept] = useState<Kept | null>(null);
  const keep = useAction(async () => {
    const { battle, leftOut, alreadyKept } = await succeed(
      ImportBattle,
      { file: text, unlessKept: true },
      '/graphql?import',
    );
    const address = `/battles/${battle.id}${location.search}`;
    if (leftOut > 0 || alreadyKept) setKept({ address, leftOut, alreadyKept });
    else router.push(address);
  });
  return (
    <>
      <Button size={size} icon="upload" disabled={keep.busy} onClick={() => keep.run()}>
        {keep.busy ? 'Sending it…' : 'Keep it on this server'}
      </Button>
      <ErrorNotice error={keep.error} />
      {kept && <KeptDialog {...kept} onClose={() => setKept(null)} />}
    </>
  );
}
