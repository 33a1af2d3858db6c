import type { ResolveHost } from '@sandtable/server-notifications/testing';

export const LOOPBACK = '127.0.0.1';
export const RECEIVER_NAME = 'receiver.test';

/** Gives no address but loopback, whatever it is asked, so that no test can reach another host. */
export const resolveToLoopback: ResolveHost = (host) =>
  Promise.resolve([LOOPBACK, RECEIVER_NAME].includes(host) ? [LOOPBACK] : []);
