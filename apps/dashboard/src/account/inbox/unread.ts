import { createStore } from '../../api/store';

/** It is replaced whenever the inbox changes, even if the count stays the same. */
export const inbox = createStore({ unread: 0 });
