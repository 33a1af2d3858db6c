'use client';

import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { signInPath, useMe } from '../../account/session/use-me';
import { useRead } from '../../api/use-read';
import {
  Badge,
  ButtonLink,
  DataTable,
  EmptyState,
  Loaded,
  More,
  Page,
  PageHeader,
  Row,
  Section,
  TextLink,
  WithIdFromAddress,
} from '../../ui';
import { ChallengePlayerButton } from '../challenges/challenge-button';
import { FriendliesSection } from '../challenges/friendlies-table';
import { PlayerRankings } from '../rankings/ranking-lists';
import { WinRates } from '../standings/win-rates';
import { ordinal } from '../words';
import { HistoryTable } from './history-table';
import styles from './players.module.css';
import { PlayerHistory, PlayerRecord, type Player } from './queries';
import { RatingCard } from './rating-card';

function History({ player, after = null }: { player: string; after?: string | null }): ReactNode {
  return (
    <Loaded reading={useRead(PlayerHistory, { player, after })} what="the games">
      {({ playerRecord: record }) =>
        record.__typename === 'PlayerRecord' && (
          <>
            <HistoryTable games={record.history.edges.map(({ node }) => node)} />
            <More pageInfo={record.history.pageInfo} label="Show older games">
              {(next) => <History player={player} after={next} />}
            </More>
          </>
        )
      }
    </Loaded>
  );
}

function Profile({
  player: { id, name, club, ratings, seasonRankings, placings, winRates },
}: {
  player: Player;
}): ReactNode {
  const isClubMate = useMe()?.account?.clubs.some((own) => own.id === club.id);
  return (
    <Page>
      <PageHeader
        title={name}
        back={{ href: `/clubs/${club.id}`, label: club.name }}
        about={club.isSample && <Badge>Sample data</Badge>}
      >
        {isClubMate && <ChallengePlayerButton club={club.id} player={id} />}
      </PageHeader>
      <Section
        title="Ratings"
        hint={
          ratings.length > 0
            ? 'Glicko-2, from the rated games that you may see. The band shows how unsure it still is.'
            : 'A rating appears after the first rated game that you may see.'
        }
      >
        <div className={styles.ratings}>
          {ratings.map((rating) => (
            <RatingCard key={rating.ruleset.id} rating={rating} />
          ))}
        </div>
      </Section>
      <PlayerRankings rankings={seasonRankings} />
      {placings.length > 0 && (
        <Section title="Placings">
          <DataTable
            label="Placings"
            rows={placings}
            keyOf={({ competition }) => competition.id}
            columns={[
              {
                header: 'Competition',
                main: true,
                cell: ({ competition }) => (
                  <TextLink href={`/competitions/${competition.id}`}>{competition.name}</TextLink>
                ),
              },
              {
                header: 'Place',
                numeric: true,
                cell: ({ place, of, division, competition }) =>
                  `${ordinal(place)} of ${of}${traitsOf(competition.format).hasPromotion ? ` in division ${division}` : ''}`,
              },
            ]}
          />
        </Section>
      )}
      <Section title="Games in competitions">
        <History player={id} />
      </Section>
      {isClubMate && <FriendliesSection club={club.id} player={id} />}
      {winRates.length > 0 && (
        <Section title="By scenario and side">
          <WinRates rates={winRates} />
        </Section>
      )}
    </Page>
  );
}

function QueryState({ player }: { player: string }): ReactNode {
  return (
    <Loaded reading={useRead(PlayerRecord, { player })} what="the player">
      {({ playerRecord: record }) =>
        record.__typename === 'PlayerRecord' ? (
          <Profile player={record} />
        ) : (
          <EmptyState
            title="This player’s page is not open to you"
            text="It may be for the members of the club, or the address may be wrong."
          >
            <Row>
              <ButtonLink tone="primary" href={signInPath(location.pathname)}>
                Sign in
              </ButtonLink>
            </Row>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export function PlayerPage(): ReactNode {
  return <WithIdFromAddress what="the player">{(id) => <QueryState player={id} />}</WithIdFromAddress>;
}
