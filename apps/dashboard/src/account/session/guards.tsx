import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { EmptyState, ButtonLink, Loaded } from '../../ui';
import { refreshMe, signInPath, useMe, useMeError, useNeedsAccount, type Me } from './use-me';

/** Its children, once the server has said who is here. */
export function WithMe({ children }: { children(me: Me): ReactNode }): ReactNode {
  const reading = { data: useMe(), error: useMeError(), refresh: () => void refreshMe() };
  return (
    <Loaded reading={reading} what="your account">
      {children}
    </Loaded>
  );
}

export function SignInFirst({ text }: { text: string }): ReactNode {
  return (
    <EmptyState title="Sign in first" text={text}>
      <ButtonLink tone="primary" href={signInPath(usePathname())}>
        Sign in
      </ButtonLink>
    </EmptyState>
  );
}

/** A link in a mail often opens in a browser that is not signed in. It shows nothing in one that is. */
export function SignInButton(): ReactNode {
  const [me, path] = [useMe(), usePathname()];
  return me && !me.account && <ButtonLink href={signInPath(path)}>Sign in</ButtonLink>;
}

/** For what guests may do too, unless the operator has turned them off. */
export function ForPlayers({ children }: { children: ReactNode }): ReactNode {
  return useNeedsAccount() ? <SignInFirst text="Playing on this server takes an account." /> : children;
}
