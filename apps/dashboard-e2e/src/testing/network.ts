import type { Page, WebSocketRoute } from '@playwright/test';

/** Stands between a page and the server, so that a test can cut the connection. */
export async function networkOf(page: Page) {
  let state: 'up' | 'down' | 'losingAnswers' = 'up';
  let answersLost = 0;
  const sockets: WebSocketRoute[] = [];
  // Playwright's stand-in for WebSocket calls this, which is taken from other pages as too new.
  await page.addInitScript(() =>
    Object.defineProperty(URL, 'parse', { value: (text: string) => new URL(text), configurable: false }),
  );
  await page.routeWebSocket('**/graphql', (socket) => {
    if (state === 'up') sockets.push(socket, socket.connectToServer());
    else void socket.close({ code: 4499 });
  });
  await page.route('**/graphql', async (route) => {
    if (state === 'up') return route.continue();
    if (state === 'losingAnswers') {
      await route.fetch();
      answersLost += 1;
    }
    return route.abort();
  });
  return {
    answersLost: () => answersLost,
    async set(to: typeof state) {
      state = to;
      if (to !== 'up') await Promise.all(sockets.splice(0).map((socket) => socket.close({ code: 4499 })));
    },
  };
}
