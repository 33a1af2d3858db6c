import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { Card, Hint, Stack, Tabs, TextField } from '../../ui';
import { WithMe } from '../session/guards';
import { continueAt } from '../session/identity-change';
import { EmailField, Form, PasswordField, SignInLayout, UsernameField } from './form-parts';

const RequestPasswordReset = mutation('requestPasswordReset', '$email: String!');
const RecoverAccount = mutation('recoverAccount', '$username: String!, $code: String!, $password: String!');

const WAYS = [
  { id: 'email', label: 'By email' },
  { id: 'code', label: 'By a recovery code' },
];

function ByEmail(): ReactNode {
  const [email, setEmail] = useState('');
  return (
    <Form
      submit="Send me a link"
      done="If an account has confirmed that address, a link is on its way. It works for an hour."
      onSubmit={() => succeed(RequestPasswordReset, { email })}
    >
      <EmailField hint="The one that you confirmed for your account." value={email} onChange={setEmail} />
    </Form>
  );
}

function ByCode(): ReactNode {
  const [username, setUsername] = useState('');
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  async function recover(): Promise<void> {
    await succeed(RecoverAccount, { username, code, password });
    await continueAt('/account?changed');
  }
  return (
    <Form submit="Set the password" onSubmit={recover}>
      <UsernameField value={username} onChange={setUsername} />
      <TextField
        label="Recovery code"
        hint="One of those that you were given with your password."
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={code}
        onChange={setCode}
      />
      <PasswordField label="New password" isNew value={password} onChange={setPassword} />
    </Form>
  );
}

export function ForgottenPassword(): ReactNode {
  const [way, setWay] = useState('email');
  return (
    <SignInLayout>
      <WithMe>
        {({ sendsEmail }) => (
          <Card>
            <Stack gap={4}>
              <h1>Get back in</h1>
              {sendsEmail ? (
                <Tabs tabs={WAYS} current={way} onChange={setWay}>
                  {way === 'email' ? <ByEmail /> : <ByCode />}
                </Tabs>
              ) : (
                <ByCode />
              )}
              <Hint>
                Failing that, your club’s organiser or this server’s administrator can give you a link to
                choose a new password.
              </Hint>
            </Stack>
          </Card>
        )}
      </WithMe>
    </SignInLayout>
  );
}
