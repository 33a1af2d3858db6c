import { useEffect } from 'react';
import { createStore } from '../../api/store';

/** It is replaced whenever the inbox changes, even if the count stays the same. */
export const inbox = createStore({ unread: 0 });

/** What the bell has just heard of should be on the page too. */
export function useRefreshWithInbox(refresh: () => void): void {
  useEffect(() => inbox.watch(refresh), [refresh]);
}
