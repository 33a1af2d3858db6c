import { useEffect } from 'react';
import { asRequestError, read, type RequestError } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { renewSession, whenGuestIsMade } from '../../api/session';
import { createStore, useStore } from '../../api/store';

const RETRY_AFTER = 3000;

const WhoAmI = graphql(`
  query WhoAmI {
    server {
      guestPlay
      openSignUp
      sendsEmail
    }
    me {
      id
      name
    }
    myAccount {
      username
      isAdministrator
      clubs {
        id
        name
        myRole
      }
    }
  }
`);

type Answer = ResultOf<typeof WhoAmI>;

export interface Me {
  /** The person, with or without an account. Null for a visitor who has only read, or when guests are turned off. */
  guest: Answer['me'];
  account: Answer['myAccount'];
  guestPlay: boolean;
  openSignUp: boolean;
  sendsEmail: boolean;
}

const known = createStore<{ me?: Me; error?: RequestError }>({});
let asked = false;

/** Call it after changing the person's name, clubs or roles. */
export async function refreshMe(): Promise<void> {
  asked = true;
  try {
    const { me: guest, myAccount: account, server } = await read(WhoAmI, {});
    if (guest && !known.get().me) renewSession();
    known.set({ me: { guest, account, ...server } });
  } catch (thrown) {
    const error = asRequestError(thrown);
    known.set({ ...known.get(), error });
    if (error.offline) setTimeout(() => void refreshMe(), RETRY_AFTER);
  }
}

whenGuestIsMade(() => void refreshMe());

/** Who is using this browser; undefined until the server has said. Every caller shares one request. */
export function useMe(): Me | undefined {
  useEffect(() => {
    if (!asked) void refreshMe();
  }, []);
  return useStore(known).me;
}

export function useMeError(): RequestError | undefined {
  return useStore(known).error;
}

/** Whether playing takes an account that the person has not signed in to. */
export function useNeedsAccount(): boolean {
  const me = useMe();
  return me?.guestPlay === false && !me.account;
}

/** Whether the person is an organiser or an owner of this club. */
export function useOrganises(clubId: string | undefined): boolean {
  const role = useMe()?.account?.clubs.find(({ id }) => id === clubId)?.myRole;
  return role === 'organiser' || role === 'owner';
}

/** The sign-in page, which afterwards leads back to `path`. */
export function signInPath(path: string): string {
  return `/sign-in?next=${encodeURIComponent(path)}`;
}
