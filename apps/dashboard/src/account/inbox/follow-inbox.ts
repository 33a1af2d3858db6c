import { follow } from '../../api/follow';
import { graphql } from '../../api/graphql';
import { keepPushing } from './push';
import { inbox } from './unread';

/** After this long without a touch, an open page no longer means that somebody is looking. A house value. */
const AWAY_AFTER = 5 * 60_000;

const InboxUpdates = graphql(`
  subscription InboxUpdates($watching: ID) {
    inboxUpdates(watching: $watching) {
      __typename
      ... on InboxUpdate {
        unread
      }
    }
  }
`);

/** Keeps the count while the tab is in view, and tells the server of the battle that its person is looking at. */
export function followInbox(guestId: string, battleId: string | undefined, signal: AbortSignal): void {
  let following: AbortController | undefined;
  let away: ReturnType<typeof setTimeout> | undefined;
  let isWatching = false;

  function restart(watching?: string): void {
    following?.abort();
    isWatching = watching !== undefined;
    if (document.hidden || signal.aborted) return;
    following = new AbortController();
    void follow({
      document: InboxUpdates,
      variables: () => ({ watching }),
      onData: ({ inboxUpdates: update }) => update.__typename === 'InboxUpdate' && inbox.set(update),
      signal: following.signal,
    });
  }

  function arrive(): void {
    restart(battleId);
    stay();
  }

  function stay(): void {
    clearTimeout(away);
    if (battleId && !signal.aborted) away = setTimeout(() => restart(), AWAY_AFTER);
  }

  document.addEventListener('visibilitychange', arrive, { signal });
  for (const input of battleId ? ['pointerdown', 'pointermove', 'keydown'] : [])
    document.addEventListener(input, () => (isWatching ? stay() : arrive()), { signal, capture: true });
  signal.addEventListener('abort', arrive);
  arrive();
  keepPushing(guestId).catch(() => undefined);
}
