'use client';

import type { ReactNode } from 'react';
import { download } from '../api/download';
import { Badge, ButtonLink, dayInWords, DialogButton, onDemand, Page, PageHeader } from '../ui';
import { CalendarButton } from './calendar-button';
import { CompetitionTabs } from './competition-tabs';
import { publishedRounds, type CompetitionProps } from './data/competition';
import { addressOf } from './data/keys';
import { WithCompetition } from './data/with-competition';
import { EntryCard } from './entry/entry-card';
import { AnnounceButton, Announcements } from './event-page/announcements';
import { Ballots, MyList } from './my-table/extras-on-demand';
import { ShareDialog } from './share-dialog';
import { Podium } from './standings/podium';
import { MyPart } from './my-table/my-part';
import { factsOf, statusOf } from './words';

const OrganiserPanel = onDemand(
  download(() => import('./organiser/organiser-panel')),
  'OrganiserPanel',
  "the organiser's steps",
);

function Header({ competition }: CompetitionProps): ReactNode {
  const { id, name, club, startsAt, venue, canOrganise, calendarLink, me } = competition;
  const isShut = competition.status === 'open' && ['closed', 'notOpenYet'].includes(competition.entry.state);
  const [status, tone] = isShut ? (['Announced', 'plain'] as const) : statusOf(competition);
  return (
    <PageHeader
      title={name}
      emblem={club.badgePath}
      back={{ href: `/clubs/${club.id}`, label: club.name }}
      about={
        <>
          <Badge tone={tone}>{status}</Badge>
          {club.isSample && <Badge>Sample data</Badge>}
          {[...factsOf(competition), startsAt && dayInWords(startsAt), venue].filter(Boolean).join(' · ')}
        </>
      }
    >
      {me && (
        <ButtonLink icon="phone" href={addressOf(id, 'me')}>
          My table
        </ButtonLink>
      )}
      {canOrganise && (
        <>
          <AnnounceButton />
          <ButtonLink icon="screen" newTab href={addressOf(id, 'projector')}>
            Projector
          </ButtonLink>
          <ButtonLink icon="print" href={addressOf(id, 'print')}>
            Print
          </ButtonLink>
        </>
      )}
      <CalendarButton link={calendarLink} />
      <DialogButton icon="link" dialog={(close) => <ShareDialog competition={competition} onClose={close} />}>
        Share
      </DialogButton>
      {canOrganise && (
        <ButtonLink icon="pencil" href={addressOf(id, 'edit')}>
          Settings
        </ButtonLink>
      )}
    </PageHeader>
  );
}

function Screen({ competition }: CompetitionProps): ReactNode {
  const { canOrganise } = competition;
  return (
    <Page>
      <Header competition={competition} />
      <Announcements announcements={competition.announcements} canDelete={competition.canOrganise} />
      <Podium competition={competition} />
      {canOrganise && <OrganiserPanel competition={competition} />}
      {!canOrganise && <EntryCard competition={competition} />}
      <MyPart part={competition} timer={canOrganise ? null : publishedRounds(competition).at(-1)?.timer} />
      <Ballots part={competition} />
      <MyList competition={competition} onlyIfWanted={competition.currentRound > 0} />
      <CompetitionTabs competition={competition} />
    </Page>
  );
}

export function CompetitionPage(): ReactNode {
  return <WithCompetition page={Screen} />;
}
