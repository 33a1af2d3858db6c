import type { EnumGlossary } from '@sandtable/server-platform';

/** The enums of notifications and webhooks. */
export const NOTIFICATION_VALUES: EnumGlossary = {
  AwaitedDecision: {
    draw: 'An answer to the offer of a draw.',
    order: 'An order, or an answer to the question that an order waits on.',
    result: 'Their word that the result of a real table is right.',
    takeBack: 'An answer to a request to take orders back.',
  },
  NotificationChannel: {
    email: 'Mail to a confirmed address.',
    inbox: 'The inbox on the site, and `inboxUpdates`.',
    push: 'Web Push to each browser that has subscribed.',
  },
  NotificationKind: {
    announcement: 'An organiser has posted an announcement.',
    battleFinished: 'A battle has closed.',
    challenge: 'A challenge or an offer of a rematch has come, or has been answered.',
    deadline: "A round's deadline is near, or a clock is running out.",
    listReturned: 'An organiser has returned an army list.',
    pairing: 'A game of a competition is to be played.',
    placeFromWaitingList: 'A place in a competition has come free.',
    resultToConfirm: 'The opponent has reported a result.',
    yourTurn: 'A battle waits for a decision.',
  },
  WebhookDeliveryStatus: {
    delivered: 'The receiver accepted it.',
    failed: 'It was given up.',
    pending: 'It waits for an attempt.',
    withdrawn: 'It is out of date, or no longer for its owner to know.',
  },
  WebhookEvent: {
    announcementPosted: 'An organiser has posted an announcement.',
    battleFinished: 'A battle has closed.',
    boardsPaired: "The captains' pairing of a match is complete.",
    competitionFinished: 'A competition has finished.',
    entryReceived: 'Somebody has signed up, or has a place from the waiting list.',
    joinRequested: 'For organisers: somebody has asked to join their club.',
    listHandedIn: 'For organisers: a player has handed in an army list or a faction.',
    listReturned: "An organiser has returned the army list of the webhook's owner.",
    listsRevealed: "A competition's army lists are no longer secret.",
    resultConfirmed: "A competition's game has a result that counts.",
    roundPublished: "A round's pairings are out.",
    yourTurn: "A battle has begun to wait for the webhook's owner.",
  },
  WebhookFormat: {
    discord: 'A message for a Discord channel.',
    standard: 'JSON for a program.',
  },
  WebhookPauseCause: {
    failing: 'A delivery was given up, and no other got through meanwhile.',
    gone: 'Its receiver said that the address no longer exists.',
    request: 'Its owner paused it.',
    sponsorLeft: 'The person who chose its address, or last resumed it, has stopped organising for the club.',
    tokenEnded: 'An API token that made it, resumed it, or chose its address or secret has ended.',
  },
};
