'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { ButtonLink, EmptyState, Loading, Page, PageHeader, Tabs, useAddressChoice } from '../../ui';
import { ForPlayers, WithMe } from '../session/guards';
import { signInPath, type Me } from '../session/use-me';
import { NotificationList } from './notification-list';

const NotificationSettings = dynamic(
  () => import('./notification-settings').then((loaded) => loaded.NotificationSettings),
  { loading: () => <Loading what="your settings" /> },
);

const TABS = [
  { id: 'notifications', label: 'Notifications' },
  { id: 'settings', label: 'What you are told' },
];

function Inbox({ me }: { me: Me }): ReactNode {
  const [chosen, choose] = useAddressChoice('tab');
  if (!me.guest) {
    return (
      <EmptyState
        title="Nothing here yet"
        text="Your turns, pairings and challenges come here once you play."
      >
        <ButtonLink tone="primary" href={signInPath(`/inbox${location.search}`)}>
          Sign in
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Tabs tabs={TABS} current={chosen === 'settings' ? chosen : 'notifications'} onChange={choose}>
      {chosen === 'settings' ? <NotificationSettings me={me} guestId={me.guest.id} /> : <NotificationList />}
    </Tabs>
  );
}

export function InboxPage(): ReactNode {
  return (
    <Page narrow>
      <PageHeader title="Inbox" />
      <ForPlayers>
        <WithMe>{(me) => <Inbox me={me} />}</WithMe>
      </ForPlayers>
    </Page>
  );
}
