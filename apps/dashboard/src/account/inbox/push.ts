import { expected, read, RequestError, succeed } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { readStored, writeStored } from '../../ui/browser-storage';

/** Holds the id of the person who turned push on in this browser. */
const WANTED_BY = 'sandtable-push';

const PushKey = graphql(`
  query PushKey {
    myNotificationSettings {
      __typename
      ... on NotificationSettings {
        pushKey
      }
    }
  }
`);

const SetPushSubscription = mutation('setPushSubscription', '$input: PushSubscriptionInput!');
const RemovePushSubscription = mutation('removePushSubscription');

export function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'Browsers allow this only on a site with https.';
  if (!('PushManager' in window))
    return 'This browser cannot do it here. On an iPhone or iPad, add Sandtable to the Home Screen from the Share menu, and open it from there.';
  if (Notification.permission === 'denied')
    return 'This browser blocks notifications from this site. Allow them in its settings, and reload the page.';
  return undefined;
}

async function subscribe(applicationServerKey: string): Promise<void> {
  await navigator.serviceWorker.register('/service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { applicationServerKey, userVisibleOnly: true };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    if (error.name !== 'InvalidStateError')
      throw new RequestError('This browser could not reach its push service.');
    // The browser still has one for another key, from before the server's data was replaced.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await succeed(SetPushSubscription, { input: { endpoint: subscription.endpoint, p256dh, auth } });
}

export async function startPushing(guestId: string, pushKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new RequestError('This browser has not allowed notifications from this site.');
  await subscribe(pushKey);
  writeStored('localStorage', WANTED_BY, guestId, String);
}

export async function stopPushing(): Promise<void> {
  writeStored('localStorage', WANTED_BY, null);
  await succeed(RemovePushSubscription, {});
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

let isKept = false;

/** A subscription ends with its session, and a browser may replace it unasked. So each page load gives it again. */
export async function keepPushing(guestId: string): Promise<void> {
  if (isKept || readStored('localStorage', WANTED_BY, String) !== guestId || whyNoPush()) return;
  isKept = true;
  const { pushKey } = expected((await read(PushKey, {})).myNotificationSettings, 'NotificationSettings');
  if (pushKey && Notification.permission === 'granted') await subscribe(pushKey);
}
