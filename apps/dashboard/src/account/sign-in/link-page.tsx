'use client';

import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useRead } from '../../api/use-read';
import { WithIdFromAddress, EmptyState, Card, Hint, Loaded, Stack } from '../../ui';
import { ROLES } from '../session/roles';
import { SignUpForm } from './entry-forms';
import { Form, SignInLayout, PasswordField, UsernameField } from './form-parts';
import { RecoveryCodes, type NewCodes } from './recovery-codes';
import { continueAt } from '../session/identity-change';
import { ResetPassword } from '../session/operations';
import { signInPath, type Me } from '../session/use-me';
import { WithMe } from '../session/guards';

const LinkOffer = graphql(`
  query LinkOffer($token: String!) {
    linkOffer(token: $token) {
      __typename
      ... on LinkOffer {
        purpose
        role
        playerName
        clubId
        clubName
        username
      }
    }
  }
`);

const UseLink = mutation('useLink', '$token: String!');

type Offer = Extract<ResultOf<typeof LinkOffer>['linkOffer'], { __typename: 'LinkOffer' }>;

interface OfferProps {
  offer: Offer;
  token: string;
}

function wordsFor({ purpose, clubName, playerName, role }: Offer): {
  title: string;
  text: string;
  act: string;
} {
  const words = {
    administrator: {
      title: 'Look after this server',
      text: 'An administrator manages accounts, and helps those who have forgotten their passwords.',
      act: 'Become the administrator',
    },
    signUp: { title: 'Make an account', text: 'You are invited to this server.', act: 'Sign up' },
    invitation: {
      title: `Join ${clubName}`,
      text: `You are invited as ${ROLES[role ?? 'member'].one}.`,
      act: 'Join the club',
    },
    claim: {
      title: `Are you ${playerName}?`,
      text: `${clubName} has that name on its roster. Claim the place to join the club, with its games and results.`,
      act: 'Claim my place',
    },
    reset: {
      title: 'Choose a new password',
      text: 'Every other browser will be signed out.',
      act: 'Set the password',
    },
  };
  return words[purpose];
}

function Reset({ offer, token }: OfferProps): ReactNode {
  const [password, setPassword] = useState('');
  const [account, setAccount] = useState<NewCodes>();
  async function reset(): Promise<void> {
    setAccount(await succeed(ResetPassword, { token, password }));
  }
  if (account) return <RecoveryCodes account={account} onDone={() => continueAt('/')} />;
  return (
    <Form submit={wordsFor(offer).act} onSubmit={reset}>
      <UsernameField readOnly value={offer.username ?? ''} onChange={() => undefined} />
      <PasswordField label="New password" isNew value={password} onChange={setPassword} />
    </Form>
  );
}

function Accept({ offer, token, me }: OfferProps & { me: Me }): ReactNode {
  const { act } = wordsFor(offer);
  const next = (): string =>
    offer.clubId ? `/clubs/${offer.clubId}` : offer.purpose === 'administrator' ? '/admin' : '/';
  async function accept(): Promise<void> {
    await succeed(UseLink, { token });
    await continueAt(next());
  }
  if (me.account) {
    return (
      <Form submit={act} onSubmit={accept}>
        <Hint>You are signed in as {me.account.username}.</Hint>
      </Form>
    );
  }
  return (
    <>
      <SignUpForm name={offer.playerName ?? me.guest?.name ?? ''} link={token} submit={act} next={next}>
        <p>
          Make an account below, or{' '}
          <Link href={signInPath(`/link/${token}`)} prefetch={false}>
            sign in
          </Link>{' '}
          if you have one.
        </p>
      </SignUpForm>
      {offer.clubId && offer.role !== 'owner' && (
        <Hint>
          Those who run this club will be able to reset this account’s password, while it belongs to no other.
        </Hint>
      )}
    </>
  );
}

function Offered({ token }: { token: string }): ReactNode {
  return (
    <Loaded reading={useRead(LinkOffer, { token })} what="the link">
      {({ linkOffer: offer }) =>
        offer.__typename === 'LinkOffer' ? (
          <Card>
            <Stack gap={4}>
              <h1>{wordsFor(offer).title}</h1>
              <p>{wordsFor(offer).text}</p>
              {offer.purpose === 'reset' ? (
                <Reset offer={offer} token={token} />
              ) : (
                <WithMe>{(me) => <Accept offer={offer} token={token} me={me} />}</WithMe>
              )}
            </Stack>
          </Card>
        ) : (
          <EmptyState
            title="This link no longer works"
            text="It has been used, has expired or was withdrawn. Ask for a new one."
          />
        )
      }
    </Loaded>
  );
}

export function LinkPage(): ReactNode {
  return (
    <SignInLayout>
      <WithIdFromAddress what="the link">{(token) => <Offered token={token} />}</WithIdFromAddress>
    </SignInLayout>
  );
}
