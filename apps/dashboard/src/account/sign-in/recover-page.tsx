'use client';

import { useState, type ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { useInBrowser } from '../../api/use-in-browser';
import { Button, Card, Notice, Page, Row, Stack, ErrorNotice } from '../../ui';
import { continueAt } from '../session/identity-change';
import { ForgottenPassword } from './forgotten-password';
import { RecoveryLinkButton } from './recovery-link';

const RecoverGuest = mutation(
  'recoverGuest',
  '$token: String!, $leaveGuest: Boolean',
  '... on Failure { code }',
);

function RecoverBattles(): ReactNode {
  const [leaveGuest, setLeaveGuest] = useState(false);
  const recover = useAction(async () => {
    const outcome = await change(RecoverGuest, { token: location.hash.slice(1), leaveGuest });
    if ('code' in outcome && outcome.code === 'has-battles') return setLeaveGuest(true);
    expected(outcome, 'Guest');
    await continueAt('/');
  });
  return (
    <Page narrow>
      <Card>
        <Stack gap={4}>
          <h1>Get your battles back</h1>
          <p>
            This moves your battles to this browser. The browser that had them loses them, and your opponents
            see in the timeline that you have moved.
          </p>
          {leaveGuest && (
            <Notice tone="warning">
              <Stack gap={2}>
                <span>
                  This browser has battles of its own, and will leave them. Keep a way back to those first.
                </span>
                <Row>
                  <RecoveryLinkButton>Get a link to those battles</RecoveryLinkButton>
                </Row>
              </Stack>
            </Notice>
          )}
          <ErrorNotice error={recover.error} />
          <Button tone="primary" size="large" disabled={recover.busy} onClick={() => recover.run()}>
            {leaveGuest ? 'Leave them, and go on' : 'Use this browser'}
          </Button>
        </Stack>
      </Card>
    </Page>
  );
}

/** A guest comes by their recovery link, and an account's owner with no link at all. */
export function RecoverPage(): ReactNode {
  return useInBrowser() && (location.hash ? <RecoverBattles /> : <ForgottenPassword />);
}
