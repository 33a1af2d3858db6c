import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useRead } from '../../api/use-read';
import { Card, ConfirmButton, Loaded, Notice, Row, Section, Stack } from '../../ui';
import { MyRecoveryOptions } from '../session/recovery-options';
import { EmailField, PasswordField } from '../sign-in/form-parts';
import { RecoveryCodes } from '../sign-in/recovery-codes';

const SetEmail = mutation('setEmail', '$email: String!, $password: String!');
const RemoveEmail = mutation('removeEmail', '$password: String!');
const RenewCodes = mutation('renewRecoveryCodes', '$password: String!', '... on RecoveryCodes { codes }');

interface GraveStepProps {
  label: string;
  confirm: string;
  action(password: string): Promise<unknown>;
  children: ReactNode;
}

/** A button for something that takes the password. */
function GraveStep({ label, confirm, action, children }: GraveStepProps): ReactNode {
  const [password, setPassword] = useState('');
  async function run(): Promise<void> {
    await action(password);
    setPassword('');
  }
  return (
    <ConfirmButton button={{ children: label }} title={label} confirm={confirm} onConfirm={run}>
      {children}
      <PasswordField label="Your password" value={password} onChange={setPassword} />
    </ConfirmButton>
  );
}

interface EmailProps {
  email: string | null;
  unconfirmedEmail: string | null;
  sendsEmail: boolean;
  refresh(): void;
}

function EmailSection({ email, unconfirmedEmail, sendsEmail, refresh }: EmailProps): ReactNode {
  const [typed, setTyped] = useState(unconfirmedEmail ?? '');
  const hasAny = Boolean(email ?? unconfirmedEmail);
  if (!sendsEmail && !hasAny) return null;
  return (
    <Section title="Email" hint="For notifications, and for a forgotten password. Nobody else sees it.">
      {email && <p>Your address is {email}.</p>}
      {unconfirmedEmail && (
        <Notice>To confirm {unconfirmedEmail}, follow the link that was sent there.</Notice>
      )}
      <Row>
        {sendsEmail && (
          <GraveStep
            label={unconfirmedEmail ? 'Send another link' : email ? 'Change the address' : 'Add an address'}
            confirm="Send the link"
            action={(password) => succeed(SetEmail, { email: typed, password }).then(refresh)}
          >
            <EmailField hint="It gets a link to confirm it." value={typed} onChange={setTyped} />
          </GraveStep>
        )}
        {hasAny && (
          <GraveStep
            label="Remove the address"
            confirm="Remove it"
            action={(password) => succeed(RemoveEmail, { password }).then(refresh)}
          >
            <p>No more mail will come, and you cannot get back in by email.</p>
          </GraveStep>
        )}
      </Row>
    </Section>
  );
}

function CodesSection({
  username,
  left,
  refresh,
}: {
  username: string;
  left: number;
  refresh(): void;
}): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  async function renew(password: string): Promise<void> {
    setCodes((await succeed(RenewCodes, { password })).codes);
    refresh();
  }
  return (
    <Section title="Recovery codes" hint="Each lets you choose a new password once, if you forget yours.">
      {codes ? (
        <Card>
          <RecoveryCodes
            account={{ username, newRecoveryCodes: codes }}
            onDone={async () => setCodes(undefined)}
          />
        </Card>
      ) : (
        <Stack>
          {left > 0 ? (
            <p>You have {left} left.</p>
          ) : (
            <Notice tone="warning">You have none. Make some now.</Notice>
          )}
          <Row>
            <GraveStep label="Make new codes" confirm="Make the codes" action={renew}>
              <p>Any codes that you have now will stop working.</p>
            </GraveStep>
          </Row>
        </Stack>
      )}
    </Section>
  );
}

/** An account's ways back in. */
export function RecoverySections({
  username,
  sendsEmail,
}: {
  username: string;
  sendsEmail: boolean;
}): ReactNode {
  // The address is confirmed in another tab, or on another device.
  const reading = useRead(MyRecoveryOptions, {}, { every: 10_000 });
  return (
    <Loaded reading={reading} what="your address and codes">
      {({ myRecoveryOptions: { codesLeft, ...addresses } }) => (
        <>
          <EmailSection {...addresses} sendsEmail={sendsEmail} refresh={reading.refresh} />
          <CodesSection username={username} left={codesLeft} refresh={reading.refresh} />
        </>
      )}
    </Loaded>
  );
}
