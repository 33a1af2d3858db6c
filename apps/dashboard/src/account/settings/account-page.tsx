'use client';

import { useState, type ReactNode } from 'react';
import { expected, read, succeed } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import {
  ActionButton,
  ButtonLink,
  Card,
  ConfirmButton,
  download,
  Notice,
  Page,
  PageHeader,
  Row,
  Section,
  TextField,
} from '../../ui';
import { rename } from '../session/rename';
import { TokensSection } from '../tokens/tokens-section';
import { WebhooksSection } from '../webhooks/webhooks-section';
import { Form, PasswordField } from '../sign-in/form-parts';
import { continueAt } from '../session/identity-change';
import { ChangePassword } from '../session/operations';
import { RecoveryCodes, type NewCodes } from '../sign-in/recovery-codes';
import { RecoverySections } from './recovery-sections';
import { RecoverySection } from '../sign-in/recovery-link';
import { SessionsSection } from './sessions-section';
import { signInPath } from '../session/use-me';
import { ForPlayers, WithMe } from '../session/guards';

const ExportMyData = graphql(`
  query ExportMyData {
    exportMyData {
      __typename
      ... on DataExport {
        fileName
        text
      }
      ... on Failure {
        message
      }
    }
  }
`);

const EraseMe = mutation('eraseMe', '$password: String');

function NameSection({ known }: { known: string }): ReactNode {
  const [name, setName] = useState(known);
  return (
    <Section title="Name">
      <Card>
        <Form submit="Save the name" done="Saved." onSubmit={() => rename(name)}>
          <TextField
            label="Your name"
            hint="Shown in battles. A club’s organisers keep the name on its roster."
            value={name}
            onChange={setName}
          />
        </Form>
      </Card>
    </Section>
  );
}

function PasswordSection(): ReactNode {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const [account, setAccount] = useState<NewCodes>();
  async function save(): Promise<void> {
    setAccount(await succeed(ChangePassword, { current, password }));
  }
  return (
    <Section
      title="Password"
      hint="Changing it signs out every other browser, replaces your recovery codes, and ends the tokens, invitations and calendar addresses that you made."
    >
      {location.search === '?changed' && <Notice>Your password has been changed.</Notice>}
      <Card>
        {account ? (
          <RecoveryCodes account={account} onDone={() => continueAt('/account?changed')} />
        ) : (
          <Form submit="Change the password" done="Changed." onSubmit={save}>
            <PasswordField label="Current password" value={current} onChange={setCurrent} />
            <PasswordField label="New password" isNew value={password} onChange={setPassword} />
          </Form>
        )}
      </Card>
    </Section>
  );
}

async function downloadData(): Promise<void> {
  const { fileName, text } = expected((await read(ExportMyData, {})).exportMyData, 'DataExport');
  download(fileName, text);
}

function DataSection({ hasAccount }: { hasAccount: boolean }): ReactNode {
  const [password, setPassword] = useState('');
  const erase = hasAccount ? 'Erase my account' : 'Erase my data';
  async function eraseMe(): Promise<void> {
    await succeed(EraseMe, { password });
    await continueAt('/');
  }
  return (
    <Section title="Your data" hint="Everything that this server keeps about you.">
      <Row>
        <ActionButton icon="download" action={downloadData}>
          Download my data
        </ActionButton>
        <ConfirmButton
          button={{ tone: 'danger', icon: 'trash', children: erase }}
          title={`${erase}?`}
          confirm="Erase for good"
          danger
          onConfirm={eraseMe}
        >
          <p>
            Your name, messages, notes, photos and saved scenarios are deleted, and your unfinished battles
            are conceded.
          </p>
          <p>
            Battles that nobody else is in are deleted. Other battles and results stay for your opponents,
            without your name. This cannot be undone.
          </p>
          {hasAccount && <PasswordField label="Your password" value={password} onChange={setPassword} />}
        </ConfirmButton>
      </Row>
    </Section>
  );
}

export function AccountPage(): ReactNode {
  // Revoking a token pauses its webhooks, so they are read again.
  const [revoked, setRevoked] = useState(0);
  return (
    <Page narrow>
      <ForPlayers>
        <WithMe>
          {({ guest, account, sendsEmail }) => (
            <>
              <PageHeader
                title={account ? 'Your account' : 'You are a guest'}
                about={
                  account ? `Signed in as ${account.username}` : 'Your battles are tied to this browser.'
                }
              >
                {guest && (
                  <ButtonLink icon="bell" href="/inbox?tab=settings">
                    Notifications
                  </ButtonLink>
                )}
                {!account && <ButtonLink href={signInPath('/account')}>Sign in</ButtonLink>}
              </PageHeader>
              <NameSection known={guest?.name ?? ''} />
              {guest && !account && <RecoverySection />}
              {account && <PasswordSection />}
              {account && <RecoverySections username={account.username} sendsEmail={sendsEmail} />}
              {account && <SessionsSection />}
              {guest && (
                <TokensSection isGuest={!account} onRevoked={() => setRevoked((count) => count + 1)} />
              )}
              {account && <WebhooksSection key={revoked} />}
              {guest && <DataSection hasAccount={Boolean(account)} />}
            </>
          )}
        </WithMe>
      </ForPlayers>
    </Page>
  );
}
