import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import { Checkbox, TextField } from '../../ui';
import { Form, PasswordField, UsernameField } from './form-parts';
import { RecoveryCodes, type NewCodes } from './recovery-codes';
import { continueAt } from '../session/identity-change';
import { SignIn, SignUp } from '../session/operations';
import type { Me } from '../session/use-me';

const Belongings = graphql(`
  query Belongings {
    myBattles(first: 1) {
      edges {
        cursor
      }
    }
    myScenarios(first: 1) {
      edges {
        cursor
      }
    }
  }
`);

interface SignUpProps {
  name: string;
  /** A one-time link's token. */
  link?: string;
  submit: string;
  /** Goes above the fields. */
  children?: ReactNode;
  next(): string;
}

export function SignUpForm({ name: knownName, link, submit, next, children }: SignUpProps): ReactNode {
  const [name, setName] = useState(knownName);
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [account, setAccount] = useState<NewCodes>();
  async function signUp(): Promise<void> {
    setAccount(await succeed(SignUp, { input: { name, username, password, link } }));
  }
  if (account) return <RecoveryCodes account={account} onDone={() => continueAt(next())} />;
  return (
    <Form submit={submit} onSubmit={signUp}>
      {children}
      <TextField
        label="Your name"
        hint="The other players see it."
        autoComplete="name"
        value={name}
        onChange={setName}
      />
      <UsernameField
        hint="For signing in. No email address is needed."
        value={username}
        onChange={setUsername}
      />
      <PasswordField label="Password" isNew value={password} onChange={setPassword} />
    </Form>
  );
}

export function SignInForm({ me, next }: { me: Me; next(): string }): ReactNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [bringGuest, setBringGuest] = useState(true);
  const { data } = useRead(Belongings, {}, { pause: !me.guest });
  const hasBelongings = data && data.myBattles.edges.length + data.myScenarios.edges.length > 0;
  async function signIn(): Promise<void> {
    await succeed(SignIn, { input: { username, password, bringGuest } });
    await continueAt(next());
  }
  return (
    <Form submit="Sign in" onSubmit={signIn}>
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField label="Password" value={password} onChange={setPassword} />
      {hasBelongings && (
        <Checkbox
          label="Add this browser’s battles and scenarios to my account"
          hint="Turn this off on somebody else’s device."
          checked={bringGuest}
          onChange={setBringGuest}
        />
      )}
    </Form>
  );
}
