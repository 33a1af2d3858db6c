'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { succeed } from '../api/client';
import { useRead } from '../api/use-read';
import {
  ButtonLink,
  ConfirmButton,
  Hint,
  itemsOf,
  Loaded,
  Page,
  PageHeader,
  Row,
  Section,
  usePages,
} from '../ui';
import { refreshMe, signInPath, useMe } from '../account/session/use-me';
import { ImportClubButton } from './club-file';
import { ClubBadges, ClubFields } from './club-fields';
import { Clubs, CreateClub } from './club-operations';
import styles from './clubs.module.css';
import type { Club } from './roles';

function NewClubButton(): ReactNode {
  const router = useRouter();
  const [input, setInput] = useState({ name: '', description: '', isPublic: true });
  async function create(): Promise<void> {
    const { id } = await succeed(CreateClub, { input });
    await refreshMe();
    router.push(`/clubs/${id}`);
  }
  return (
    <ConfirmButton
      button={{ tone: 'primary', icon: 'plus', children: 'New club' }}
      title="New club"
      confirm="Found the club"
      onConfirm={create}
    >
      <ClubFields details={input} onChange={setInput} />
    </ConfirmButton>
  );
}

function ClubCards({ clubs, empty }: { clubs: Club[]; empty: string }): ReactNode {
  if (clubs.length === 0) return <Hint>{empty}</Hint>;
  return (
    <ul className={styles.clubs}>
      {clubs.map((club) => (
        <li key={club.id}>
          <Link href={`/clubs/${club.id}`} prefetch={false}>
            <h3>{club.name}</h3>
            <Row>
              <ClubBadges club={club} />
            </Row>
            {club.description && <Hint>{club.description}</Hint>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ClubsPage(): ReactNode {
  const [me, pages] = [useMe(), usePages()];
  return (
    <Page>
      <PageHeader title="Clubs" about="A club keeps a roster, and runs leagues and tournaments.">
        {me?.account && <ImportClubButton />}
        {me?.account && <NewClubButton />}
        {me && !me.account && <ButtonLink href={signInPath('/clubs')}>Sign in to found a club</ButtonLink>}
      </PageHeader>
      <Loaded reading={useRead(Clubs, pages.place)} what="the clubs">
        {({ myAccount, clubs }) => (
          <>
            {myAccount && (
              <Section title="Your clubs">
                <ClubCards
                  clubs={myAccount.clubs}
                  empty="None yet. Found one, or ask an organiser for an invitation."
                />
              </Section>
            )}
            <Section
              title={myAccount ? 'Other clubs' : 'Public clubs'}
              actions={pages.searchBox('Find a club')}
            >
              <ClubCards
                clubs={itemsOf(clubs).filter(({ myRole }) => !myRole)}
                empty={pages.place.search ? 'No club matches.' : 'There are none to show.'}
              />
              {pages.buttons(clubs)}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
