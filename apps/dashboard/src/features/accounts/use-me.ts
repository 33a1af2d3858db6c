import { useEffect, useSyncExternalStore } from 'react';
import { asTrouble, read, type Trouble } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { renewSession, whenGuestIsMade } from '../../api/session';

const RETRY_AFTER = 3000;

const WhoAmI = graphql(`
  query WhoAmI {
    server {
      guestPlay
      openSignUp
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
}

let me: Me | undefined;
let trouble: Trouble | undefined;
let asked = false;
const watchers = new Set<() => void>();

/** Call it after changing the person's name, clubs or roles. */
export async function refreshMe(): Promise<void> {
  asked = true;
  try {
    const { me: guest, myAccount: account, server } = await read(WhoAmI, {});
    if (guest && !me) renewSession();
    [me, trouble] = [{ guest, account, ...server }, undefined];
  } catch (error) {
    trouble = asTrouble(error);
    if (trouble.offline) setTimeout(() => void refreshMe(), RETRY_AFTER);
  }
  watchers.forEach((notify) => notify());
}

whenGuestIsMade(() => void refreshMe());

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

/** Who is using this browser; undefined until the server has said. Every caller shares one request. */
export function useMe(): Me | undefined {
  useEffect(() => {
    if (!asked) void refreshMe();
  }, []);
  return useSyncExternalStore(
    watch,
    () => me,
    () => undefined,
  );
}

export function useMeTrouble(): Trouble | undefined {
  return useSyncExternalStore(
    watch,
    () => trouble,
    () => undefined,
  );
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
