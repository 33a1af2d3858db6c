import type { ReactNode } from 'react';
import { graphql } from '../api/graphql';
import { useRead } from '../api/use-read';
import { ButtonLink, Hint, itemsOf, Loaded, Section, usePages } from '../ui';
import { BattleRows } from '../battle/list/battle-list';
import { ListedBattle } from '../battle/list/queries';
import type { Club } from './roles';

const REFRESH_EVERY = 15_000;

const BattlesOfClub = graphql(
  `
    query BattlesOfClub($club: ID!, $after: String) {
      server {
        now
      }
      clubBattles(club: $club, first: 20, after: $after) {
        __typename
        ... on BattleConnection {
          pageInfo {
            hasNextPage
            endCursor
          }
          edges {
            node {
              ...ListedBattle
            }
          }
        }
      }
    }
  `,
  [ListedBattle],
);

export function ClubBattles({ club }: { club: Club }): ReactNode {
  const pages = usePages();
  const reading = useRead(
    BattlesOfClub,
    { club: club.id, after: pages.place.after },
    { every: REFRESH_EVERY },
  );
  const start = club.myRole && (
    <ButtonLink href={`/new?club=${club.id}`} tone="primary" icon="plus">
      Start a club battle
    </ButtonLink>
  );
  return (
    <Section title="Battles" actions={start}>
      <Loaded reading={reading} what="the battles">
        {({ clubBattles, server }) =>
          clubBattles.__typename === 'BattleConnection' && clubBattles.edges.length > 0 ? (
            <>
              <BattleRows battles={itemsOf(clubBattles)} now={server.now} />
              {pages.buttons(clubBattles)}
            </>
          ) : (
            <Hint>None yet that you may watch. A battle’s creator can show it to the club, under Share.</Hint>
          )
        }
      </Loaded>
    </Section>
  );
}
