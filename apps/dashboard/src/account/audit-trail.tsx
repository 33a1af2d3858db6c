import type { ReactNode } from 'react';
import { graphql } from '../api/graphql';
import { useRead } from '../api/use-read';
import { Loaded, PagedTable, timeInWords, usePages } from '../ui';
import styles from './audit-trail.module.css';

const ClubAudit = graphql(`
  query ClubAudit($club: ID!, $subject: ID, $after: String) {
    clubAudit(club: $club, subject: $subject, after: $after) {
      __typename
      ... on AuditEntryConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            at
            actorName
            summary
            reason
          }
        }
      }
    }
  }
`);

/** For organisers. With a `subject`, such as a competition, only what concerns that. */
export function AuditTrail({ club, subject }: { club: string; subject?: string }): ReactNode {
  const pages = usePages();
  return (
    <Loaded reading={useRead(ClubAudit, { club, subject, after: pages.place.after })} what="the audit trail">
      {({ clubAudit }) =>
        clubAudit.__typename === 'AuditEntryConnection' && (
          <PagedTable
            label="Audit trail"
            cards
            pages={pages}
            list={clubAudit}
            columns={[
              {
                header: 'What',
                main: true,
                cell: ({ summary, reason }) => (
                  <span className={styles.line}>
                    {summary}
                    {reason && <small>Reason: {reason}</small>}
                  </span>
                ),
              },
              { header: 'Who', cell: ({ actorName }) => actorName ?? 'A former member' },
              { header: 'When', cell: ({ at }) => timeInWords(at) },
            ]}
          />
        )
      }
    </Loaded>
  );
}
