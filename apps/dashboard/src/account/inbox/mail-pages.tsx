'use client';

// Where the links in mail lead. Each asks for a press, since scanners open every link.
import { useState, type ReactNode } from 'react';
import { RequestError, succeed, unreachable } from '../../api/client';
import { mutation } from '../../api/mutation';
import { ButtonLink, Card, Stack } from '../../ui';
import { Form, SignInLayout } from '../sign-in/form-parts';

const ConfirmEmail = mutation('confirmEmail', '$token: String!', '... on EmailAddress { email }');

interface Words {
  title: string;
  text: string;
}

function OnePress({
  submit,
  action,
  ...before
}: Words & { submit: string; action(): Promise<Words> }): ReactNode {
  const [after, setAfter] = useState<Words>();
  const { title, text } = after ?? before;
  return (
    <SignInLayout>
      <Card>
        <Stack gap={4} aria-live="polite">
          <h1>{title}</h1>
          <p>{text}</p>
          {after ? (
            <ButtonLink href="/inbox?tab=settings">Choose what you are told</ButtonLink>
          ) : (
            <Form submit={submit} onSubmit={() => action().then(setAfter)} />
          )}
        </Stack>
      </Card>
    </SignInLayout>
  );
}

async function confirm(): Promise<Words> {
  const { email } = await succeed(ConfirmEmail, { token: location.hash.slice(1) });
  return { title: 'Your address is confirmed', text: `Mail from Sandtable will go to ${email}.` };
}

export function ConfirmEmailPage(): ReactNode {
  return (
    <OnePress
      title="Confirm your address"
      text="It will get your notifications, and a link if you forget your password."
      submit="Confirm the address"
      action={confirm}
    />
  );
}

/** The same request as a mail program's own button makes. */
async function unsubscribe(): Promise<Words> {
  const response = await fetch(location.pathname, { method: 'POST' }).catch(() => undefined);
  if (response?.status === 404)
    throw new RequestError('This link is incomplete, or its address gets no mail any more.');
  if (!response?.ok) throw unreachable();
  return { title: 'You are unsubscribed', text: 'No more notifications will come by email.' };
}

export function UnsubscribePage(): ReactNode {
  return (
    <OnePress
      title="Stop these emails?"
      text="Notifications will still be in your inbox on the site, and you can still ask for a new password by email."
      submit="Unsubscribe"
      action={unsubscribe}
    />
  );
}
