import { ACCOUNTS, PEOPLE, type Rows } from '../../../identity/permissions/testing/table';
import { newSubscriber } from '../../channels/testing/push';

export const rows: Rows = () => [
  { graphql: 'myNotifications', allowed: PEOPLE },
  { graphql: 'markNotificationsRead', allowed: PEOPLE },
  { graphql: 'inboxUpdates', allowed: PEOPLE },
  { graphql: 'myNotificationSettings', allowed: PEOPLE },
  {
    graphql: 'setNotificationChoice',
    allowed: PEOPLE,
    request: { args: { kind: 'yourTurn', channel: 'push', on: false } },
  },
  { graphql: 'setMailed', allowed: ACCOUNTS, request: { args: { on: false } } },
  {
    graphql: 'setPushSubscription',
    allowed: PEOPLE,
    // The tests' resolver does not know this name, so nothing is ever sent.
    request: { args: { input: newSubscriber('https://nowhere.test/').input } },
  },
  { graphql: 'removePushSubscription', allowed: PEOPLE },
];
