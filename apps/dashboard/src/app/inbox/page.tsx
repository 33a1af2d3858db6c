export { InboxPage as default } from '../../account/inbox/inbox-page';

export const metadata = { title: 'Inbox' };
