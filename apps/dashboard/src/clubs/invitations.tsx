import type { ReactNode } from 'react';
import { succeed } from '../api/client';
import { graphql } from '../api/graphql';
import { mutation } from '../api/mutation';
import { useRead } from '../api/use-read';
import { ActionButton, dayInWords, Loaded, PagedTable, Section, usePages } from '../ui';
import { LinkButton } from '../account/sign-in/link-button';
import { NEW_LINK } from '../account/session/operations';
import { mayManage, type Club } from './roles';
import { ROLE_NAMES, ROLES, type Role } from '../account/session/roles';

const ClubLinks = graphql(`
  query ClubLinks($club: ID!, $after: String) {
    clubLinks(club: $club, after: $after) {
      __typename
      ... on OpenLinkConnection {
        pageInfo {
          hasNextPage
          endCursor
        }
        edges {
          node {
            id
            purpose
            role
            playerName
            issuerName
            expiresAt
          }
        }
      }
    }
  }
`);

const InviteToClub = mutation('inviteToClub', '$club: ID!, $role: ClubRole!', NEW_LINK);
const RevokeClubLink = mutation('revokeClubLink', '$id: ID!');

function purposeOf({
  purpose,
  role,
  playerName,
}: {
  purpose: string;
  role: Role | null;
  playerName: string | null;
}): string {
  if (purpose === 'reset') return `A new password for ${playerName ?? 'a former member'}`;
  return purpose === 'claim' ? `The place of ${playerName}` : `Joining as ${ROLES[role ?? 'member'].one}`;
}

export function Invitations({ club }: { club: Club }): ReactNode {
  const pages = usePages();
  const reading = useRead(ClubLinks, { club: club.id, after: pages.place.after });
  async function revoke(id: string): Promise<void> {
    await succeed(RevokeClubLink, { id });
    reading.refresh();
  }
  const invite = ROLE_NAMES.filter((role) => mayManage(club, role)).map((role) => (
    <LinkButton
      key={role}
      {...(role === 'member' && { tone: 'primary', icon: 'link' })}
      heading={`Invite ${ROLES[role].one}`}
      about="Give this link to one person. For somebody who is already on the roster, use the claim link there."
      make={() => succeed(InviteToClub, { club: club.id, role })}
      onDone={reading.refresh}
    >
      Invite {ROLES[role].one}
    </LinkButton>
  ));
  return (
    <Section
      title="Invitations"
      hint="Each link works once. Show its QR code, or send it in any message."
      actions={invite}
    >
      <Loaded reading={reading} what="the invitations">
        {({ clubLinks }) =>
          clubLinks.__typename === 'OpenLinkConnection' && (
            <PagedTable
              label="Unused links"
              cards
              empty="No link is waiting to be used."
              pages={pages}
              list={clubLinks}
              columns={[
                { header: 'For', main: true, cell: (link) => purposeOf(link) },
                { header: 'Made by', cell: ({ issuerName }) => issuerName ?? 'Sandtable' },
                { header: 'Expires', cell: ({ expiresAt }) => dayInWords(expiresAt) },
                {
                  header: 'Actions',
                  actions: true,
                  cell: ({ id, role }) =>
                    mayManage(club, role ?? 'member') && (
                      <ActionButton size="small" action={() => revoke(id)}>
                        Withdraw
                      </ActionButton>
                    ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
