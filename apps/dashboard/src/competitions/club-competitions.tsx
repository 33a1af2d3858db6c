'use client';

import type { ReactNode } from 'react';
import { graphql } from '../api/graphql';
import { useRead } from '../api/use-read';
import {
  Badge,
  ButtonLink,
  DataTable,
  dayInWords,
  Loaded,
  More,
  Page,
  PageHeader,
  Row,
  Stack,
  TextLink,
} from '../ui';
import { useMe } from '../account/session/use-me';
import { SummaryFields } from './data/shapes';
import { FORMATS, statusOf } from './words';

const Competitions = graphql(
  `
    query Competitions($club: ID, $after: String) {
      competitions(club: $club, first: 50, after: $after) {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            ...SummaryFields
          }
        }
      }
    }
  `,
  [SummaryFields],
);

function CompetitionList({ club, after = null }: { club?: string; after?: string | null }): ReactNode {
  return (
    <Loaded reading={useRead(Competitions, { club, after })} what="the competitions">
      {({ competitions: { edges, pageInfo } }) => (
        <>
          <DataTable
            label="Competitions"
            rows={edges.map(({ node }) => node)}
            keyOf={({ id }) => id}
            empty={
              club
                ? 'This club has announced no competition yet.'
                : 'There is none that you can see yet. Join a club, or found one and run your own.'
            }
            cards
            columns={[
              {
                header: 'Competition',
                main: true,
                cell: ({ id, name }) => <TextLink href={`/competitions/${id}`}>{name}</TextLink>,
              },
              !club && { header: 'Club', cell: (each) => each.club.name },
              { header: 'Game', cell: ({ ruleset }) => ruleset.name },
              { header: 'Format', cell: ({ format }) => FORMATS[format].name },
              edges.some(({ node }) => node.startsAt) && {
                header: 'Starts',
                cell: ({ startsAt }) => startsAt && dayInWords(startsAt),
              },
              { header: 'Players', numeric: true, cell: ({ entrantCount }) => entrantCount },
              {
                header: 'Status',
                actions: true,
                cell: (each) => <Badge tone={statusOf(each)[1]}>{statusOf(each)[0]}</Badge>,
              },
            ]}
          />
          <More pageInfo={pageInfo} label="Show older competitions">
            {(next) => <CompetitionList club={club} after={next} />}
          </More>
        </>
      )}
    </Loaded>
  );
}

function NewButton({ club }: { club?: string }): ReactNode {
  return (
    <ButtonLink tone="primary" icon="plus" href={`/competitions/new${club ? `?club=${club}` : ''}`}>
      New competition
    </ButtonLink>
  );
}

export function ClubCompetitions({ club, canOrganise }: { club: string; canOrganise: boolean }): ReactNode {
  return (
    <Stack>
      {canOrganise && (
        <Row>
          <NewButton club={club} />
        </Row>
      )}
      <CompetitionList club={club} />
    </Stack>
  );
}

export function CompetitionsPage(): ReactNode {
  const organises = useMe()?.account?.clubs.some(({ myRole }) => myRole !== 'member');
  return (
    <Page>
      <PageHeader title="Competitions" about="Tournaments, leagues and ladders on this server.">
        {organises ? <NewButton /> : <ButtonLink href="/clubs">Find or found a club</ButtonLink>}
      </PageHeader>
      <CompetitionList />
    </Page>
  );
}
