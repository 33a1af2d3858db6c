'use client';

import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { useRead } from '../api/use-read';
import { AskToJoin } from '../competitions/entry/ask-to-join';
import { GamesSection } from '../competitions/games/games-section';
import {
  WithIdFromAddress,
  EmptyState,
  Loaded,
  Page,
  PageHeader,
  Section,
  Stack,
  Tabs,
  useAddressChoice,
} from '../ui';
import { refreshMe, useMe } from '../account/session/use-me';
import { SignInFirst } from '../account/session/guards';
import { ClubCompetitions } from '../competitions/club-competitions';
import { ClubRatings } from '../competitions/players/club-ratings';
import { ClubRankings } from '../competitions/rankings/ranking-lists';
import { ExportButton } from '../competitions/spreadsheets';
import { WebhooksSection } from '../account/webhooks/webhooks-section';
import { AuditTrail } from '../account/audit-trail';
import { BadgeEditor } from './badge-editor';
import { ClubBattles } from './club-battles';
import { ClubBadges } from './club-fields';
import { OneClub } from './club-operations';
import { ClubSettings } from './club-settings';
import styles from './clubs.module.css';
import { Invitations } from './invitations';
import { JoinLinkSection } from './join-link';
import { JoinRequests } from './join-requests';
import { Members } from './members';
import { mayManage, type Club } from './roles';
import { Roster } from './roster';

const ClubBoard = dynamic(async () => (await import('../competitions/challenges/club-board')).ClubBoard, {
  ssr: false,
});

interface Part {
  id: string;
  label: string;
  content: ReactNode;
}

function partsOf(club: Club, onChange: () => void): Part[] {
  const organises = mayManage(club);
  const members = (
    <>
      <Members club={club} onChange={onChange} />
      {organises && <JoinLinkSection club={club.id} />}
      {organises && <Invitations club={club} />}
    </>
  );
  const audit = (
    <Section
      title="Audit trail"
      hint="Who did what, newest first."
      actions={<ExportButton table="audit" id={club.id} />}
    >
      <AuditTrail club={club.id} />
    </Section>
  );
  return [
    {
      id: 'competitions',
      label: 'Competitions',
      content: <ClubCompetitions club={club.id} canOrganise={organises} />,
    },
    club.myRole && { id: 'board', label: 'Find a game', content: <ClubBoard club={club.id} /> },
    { id: 'roster', label: 'Roster', content: <Roster club={club} /> },
    { id: 'games', label: 'Games', content: <GamesSection club={club.id} canOrganise={organises} /> },
    { id: 'ratings', label: 'Ratings', content: <ClubRatings club={club.id} /> },
    { id: 'rankings', label: 'Rankings', content: <ClubRankings club={club.id} canOrganise={organises} /> },
    { id: 'battles', label: 'Battles', content: <ClubBattles club={club} /> },
    club.myRole && { id: 'members', label: 'Members', content: members },
    organises && { id: 'audit', label: 'Audit trail', content: audit },
    organises && { id: 'webhooks', label: 'Webhooks', content: <WebhooksSection clubId={club.id} /> },
    club.myRole === 'owner' && {
      id: 'settings',
      label: 'Settings',
      content: <ClubSettings club={club} onChange={onChange} />,
    },
  ].flatMap((part) => part || []);
}

function ClubParts({ club, onChange }: { club: Club; onChange(): void }): ReactNode {
  const [chosen, choose] = useAddressChoice('tab');
  // The open tab is read again when somebody has joined.
  const [approved, setApproved] = useState(0);
  const parts = partsOf(club, onChange);
  const current = parts.find(({ id }) => id === chosen) ?? parts[0];
  return (
    <>
      <PageHeader
        title={club.name}
        back={{ href: '/clubs', label: 'Clubs' }}
        emblem={club.badgePath}
        about={<ClubBadges club={club} />}
      >
        {mayManage(club) && <BadgeEditor club={club} onChange={onChange} />}
        {!club.myRole && <AskToJoin club={club.id} />}
      </PageHeader>
      {club.description && <p className={styles.description}>{club.description}</p>}
      {mayManage(club) && <JoinRequests club={club.id} onApproved={() => setApproved(approved + 1)} />}
      <div>
        <Tabs tabs={parts} current={current?.id ?? ''} onChange={choose}>
          <Stack key={`${current?.id} ${approved}`} gap={6} className={styles.tab}>
            {current?.content}
          </Stack>
        </Tabs>
      </div>
    </>
  );
}

function OpenedClub({ id }: { id: string }): ReactNode {
  const [reading, me] = [useRead(OneClub, { id }), useMe()];
  function onChange(): void {
    reading.refresh();
    void refreshMe();
  }
  return (
    <Loaded reading={reading} what="the club">
      {({ club }) => {
        if (club.__typename === 'Club') return <ClubParts club={club} onChange={onChange} />;
        if (club.__typename === 'NotFound')
          return <EmptyState title="No such club" text="It may have been deleted, or the link cut short." />;
        return me?.account ? (
          <EmptyState
            title="Members only"
            text="Ask to join, or ask one of its organisers for an invitation."
          >
            <AskToJoin club={id} />
          </EmptyState>
        ) : (
          <SignInFirst text="This club is open to its members only." />
        );
      }}
    </Loaded>
  );
}

export function ClubPage(): ReactNode {
  return (
    <Page>
      <WithIdFromAddress what="the club">{(id) => <OpenedClub id={id} />}</WithIdFromAddress>
    </Page>
  );
}
