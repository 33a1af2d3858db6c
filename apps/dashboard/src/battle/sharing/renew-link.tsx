import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, Hint, Row, ErrorNotice } from '../../ui';

const RenewSpectatorLink = mutation('renewSpectatorLink', '$battle: ID!');

export function RenewLink({ battle, onRenewed }: { battle: string; onRenewed(): void }): ReactNode {
  const [isRenewed, setRenewed] = useState(false);
  const renew = useAction(async () => {
    await succeed(RenewSpectatorLink, { battle });
    setRenewed(true);
    onRenewed();
  });
  return (
    <>
      <Row>
        <Button size="small" disabled={renew.busy} onClick={() => renew.run()}>
          Replace the link
        </Button>
        <Hint>{isRenewed ? 'The old link no longer works.' : 'The old one will stop working.'}</Hint>
      </Row>
      <ErrorNotice error={renew.error} />
    </>
  );
}
