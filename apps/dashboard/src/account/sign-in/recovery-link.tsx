import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useRead } from '../../api/use-read';
import { ActionButton, Dialog, Hint, Notice, Row, Section, ShareLink, Stack, type Shareable } from '../../ui';
import { useMe } from '../session/use-me';

const HasRecoveryLink = graphql(`
  query HasRecoveryLink {
    hasRecoveryLink
  }
`);

const RenewRecoveryLink = mutation(
  'renewRecoveryLink',
  '',
  '... on RecoveryLink { link { url loopbackOnly } }',
);

const WHY = 'If this browser forgets you, a recovery link brings your battles back.';

export function RecoveryLinkButton({ onDone, children }: { onDone?(): void; children: string }): ReactNode {
  const [link, setLink] = useState<Shareable>();
  async function renew(): Promise<void> {
    setLink((await succeed(RenewRecoveryLink, {})).link);
  }
  function close(): void {
    setLink(undefined);
    onDone?.();
  }
  return (
    <>
      <ActionButton size="small" icon="link" action={renew}>
        {children}
      </ActionButton>
      {link && (
        <Dialog title="Your recovery link" onClose={close}>
          <Stack gap={4}>
            <p>Keep it outside this browser: send it to yourself, or photograph the code.</p>
            <ShareLink link={link} label="Recovery link" />
            <Hint>It is shown only now. Whoever opens it takes over your battles, so give it to nobody.</Hint>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function Reminder(): ReactNode {
  const { data, refresh } = useRead(HasRecoveryLink, {});
  if (data?.hasRecoveryLink !== false) return null;
  return (
    <Notice>
      <Row>
        <span>You play as a guest. {WHY}</span>
        <RecoveryLinkButton onDone={refresh}>Get my recovery link</RecoveryLinkButton>
      </Row>
    </Notice>
  );
}

/** For a guest who has battles to lose, until they have made a link. */
export function RecoveryReminder(): ReactNode {
  const me = useMe();
  return me?.guest && !me.account && <Reminder />;
}

export function RecoverySection(): ReactNode {
  const { data, refresh } = useRead(HasRecoveryLink, {});
  return (
    <Section title="Recovery link" hint={WHY}>
      <Row>
        <RecoveryLinkButton onDone={refresh}>
          {data?.hasRecoveryLink ? 'Replace my recovery link' : 'Get my recovery link'}
        </RecoveryLinkButton>
        {data?.hasRecoveryLink && <Hint>The old one will stop working.</Hint>}
      </Row>
    </Section>
  );
}
