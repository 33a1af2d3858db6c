// Shows pushes, and opens their pages. It caches nothing, so no page can be older than the server.
/* global self */

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, tag, ...data } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, { body, tag, data, renotify: true, icon: '/icon-192.png' }),
  );
});

async function open(path) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : self.clients.openWindow(path));
}

/** What has been read is not mailed as well. */
function markRead(id) {
  const query = 'mutation ($ids: [ID!]) { markNotificationsRead(ids: $ids) { __typename } }';
  return fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { ids: [id] } }),
  });
}

self.addEventListener('notificationclick', (event) => {
  const { path, id } = event.notification.data;
  event.notification.close();
  event.waitUntil(Promise.all([open(path), id && markRead(id)]));
});
