'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState, ButtonLink, Card, Hint, Stack } from '../../ui';
import { SignInForm, SignUpForm } from './entry-forms';
import { SignInLayout } from './form-parts';
import { nextAddress } from '../session/identity-change';
import type { Me } from '../session/use-me';
import { WithMe } from '../session/guards';

function Entrance({ children }: { children(me: Me): ReactNode }): ReactNode {
  return (
    <SignInLayout>
      <WithMe>
        {(me) =>
          me.account ? (
            <EmptyState
              title="You are signed in"
              text={`This browser is signed in as ${me.account.username}.`}
            >
              <ButtonLink tone="primary" href={nextAddress()}>
                Continue
              </ButtonLink>
            </EmptyState>
          ) : (
            children(me)
          )
        }
      </WithMe>
    </SignInLayout>
  );
}

function OtherWay({ path, children }: { path: string; children: string }): ReactNode {
  return (
    <Link href={path + location.search} prefetch={false}>
      {children}
    </Link>
  );
}

export function SignInPage(): ReactNode {
  return (
    <Entrance>
      {(me) => (
        <>
          <Card>
            <Stack gap={4}>
              <h1>Sign in</h1>
              <SignInForm me={me} next={nextAddress} />
              <Hint>
                <Link href="/recover" prefetch={false}>
                  Forgotten your password?
                </Link>
              </Hint>
            </Stack>
          </Card>
          <p>
            New here?{' '}
            {me.openSignUp ? (
              <OtherWay path="/sign-up">Make an account</OtherWay>
            ) : (
              'Ask your club for an invitation.'
            )}
          </p>
          {me.guest && (
            <Hint>
              As a guest you can{' '}
              <Link href="/account" prefetch={false}>
                download or erase your data
              </Link>{' '}
              too.
            </Hint>
          )}
        </>
      )}
    </Entrance>
  );
}

export function SignUpPage(): ReactNode {
  return (
    <Entrance>
      {({ guest, openSignUp }) => (
        <>
          {openSignUp ? (
            <Card>
              <Stack gap={4}>
                <h1>Make an account</h1>
                <SignUpForm name={guest?.name ?? ''} submit="Sign up" next={nextAddress}>
                  <p>
                    Keep your battles on every device, and join a club. What you have played in this browser
                    comes with you.
                  </p>
                </SignUpForm>
              </Stack>
            </Card>
          ) : (
            <EmptyState
              title="By invitation only"
              text="Ask your club’s organiser for a link. It makes your account."
            />
          )}
          <p>
            Have an account? <OtherWay path="/sign-in">Sign in</OtherWay>
          </p>
        </>
      )}
    </Entrance>
  );
}
