import { useState, type ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { Button, Hint, Row, ErrorNotice } from '../../ui';

const RenewSpectatorLink = graphql(`
  mutation RenewSpectatorLink($battle: ID!) {
    renewSpectatorLink(battle: $battle) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export function RenewLink({ battle, onRenewed }: { battle: string; onRenewed(): void }): ReactNode {
  const [isRenewed, setRenewed] = useState(false);
  const renew = useAction(async () => {
    expected((await change(RenewSpectatorLink, { battle })).renewSpectatorLink, 'Battle');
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
