const CHANNEL = 'sandtable-identity';

let channel: BroadcastChannel | undefined;

/** One object serves both ends, so that a tab does not hear itself. */
function tabs(): BroadcastChannel {
  return (channel ??= new BroadcastChannel(CHANNEL));
}

/** Loads a page afresh: nothing that the last person could see may stay, and the socket needs the new cookie. */
export function continueAt(address: string): Promise<never> {
  tabs().postMessage('changed');
  location.assign(address);
  // The button that led here stays busy until the page has gone.
  return new Promise(() => undefined);
}

/** Reloads this tab when another signs in or out. */
export function followOtherTabs(): void {
  tabs().onmessage = () => location.reload();
}

/** Where `?next=` leads, if that is on this server. */
export function nextAddress(): string {
  const next = new URLSearchParams(location.search).get('next') ?? '/';
  const address = URL.canParse(next, location.href) ? new URL(next, location.href) : undefined;
  return address?.origin === location.origin && /^https?:$/.test(address.protocol) ? address.href : '/';
}
