import type { Webhook, WebhookEvent } from './operations';

export const EVENT_NAMES: Record<WebhookEvent, string> = {
  yourTurn: 'Your turn',
  battleFinished: 'Battle finished',
  roundPublished: 'Round published',
  resultConfirmed: 'Result confirmed',
};

export const PERSON_EVENTS: WebhookEvent[] = [
  'yourTurn',
  'battleFinished',
  'roundPublished',
  'resultConfirmed',
];
export const CLUB_EVENTS = PERSON_EVENTS.filter((event) => event !== 'yourTurn');

/** Why Sandtable paused it, and what to do about that. */
export const PAUSE_ADVICE: Record<NonNullable<Webhook['pauseCause']>, string | undefined> = {
  request: undefined,
  gone: 'Its receiver says that this address no longer exists. Change the address, then resume it.',
  failing: 'Nothing has got through for days. See its deliveries for the reason, then resume it.',
  sponsorLeft:
    'Whoever set it up has stopped organising for the club. Resume it if the address is still the club’s.',
  tokenEnded:
    'An API token that set it up has ended. If you trust the address, resume it, and make a new secret if that token leaked.',
};
