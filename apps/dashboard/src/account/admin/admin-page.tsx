'use client';

import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import {
  Badge,
  ConfirmButton,
  dayInWords,
  EmptyState,
  Loaded,
  Page,
  PagedTable,
  PageHeader,
  Row,
  Section,
  usePages,
} from '../../ui';
import {
  Accounts,
  CreateResetLink,
  CreateSignUpLink,
  EraseAccount,
  SetAdministrator,
} from './admin-operations';
import { LinkButton, ResetLinkButton } from '../sign-in/link-button';
import { refreshMe, type Me } from '../session/use-me';
import { VisitorsSection } from './visitors-section';
import { SignInFirst, WithMe } from '../session/guards';

interface ActionsProps {
  account: { id: string; username: string; isAdministrator: boolean };
  isMine: boolean;
  onChange(): void;
}

function Actions({
  account: { id: account, username, isAdministrator },
  isMine,
  onChange,
}: ActionsProps): ReactNode {
  const toggle = isAdministrator ? 'Remove as administrator' : 'Make administrator';
  async function setAdministrator(): Promise<void> {
    const variables = { account, isAdministrator: !isAdministrator };
    await succeed(SetAdministrator, variables);
    await refreshMe();
    onChange();
  }
  async function erase(): Promise<void> {
    await succeed(EraseAccount, { account });
    onChange();
  }
  return (
    <Row end>
      <ConfirmButton
        button={{ size: 'small', children: toggle }}
        title={`${toggle}: ${username}?`}
        confirm={toggle}
        onConfirm={setAdministrator}
      >
        <p>An administrator can reset any password and erase any account.</p>
      </ConfirmButton>
      {!isMine && (
        <>
          <ResetLinkButton name={username} make={() => succeed(CreateResetLink, { account })} />
          <ConfirmButton
            button={{ size: 'small', icon: 'trash', label: `Erase ${username}` }}
            title={`Erase ${username}?`}
            confirm="Erase for good"
            danger
            onConfirm={erase}
          >
            <p>
              The account, what it wrote and the battles that nobody else is in are deleted. Its other battles
              and results stay, without its name.
            </p>
          </ConfirmButton>
        </>
      )}
    </Row>
  );
}

function Administration({ me }: { me: Me }): ReactNode {
  const pages = usePages();
  const reading = useRead(Accounts, pages.place);
  const about = (
    <>
      <Badge>Guest play is {me.guestPlay ? 'on' : 'off'}</Badge>
      <Badge>Open sign-up is {me.openSignUp ? 'on' : 'off'}</Badge>
      These are set when the server starts.
    </>
  );
  return (
    <>
      <PageHeader title="Administration" about={about}>
        <LinkButton
          icon="link"
          heading="A link to sign up with"
          about="It makes one account, in no club."
          make={() => succeed(CreateSignUpLink, {})}
        >
          Invite somebody
        </LinkButton>
      </PageHeader>
      <Section title="Accounts" actions={pages.searchBox('Find an account')}>
        <Loaded reading={reading} what="the accounts">
          {({ accounts }) =>
            accounts.__typename === 'AccountConnection' && (
              <PagedTable
                label="Accounts"
                cards
                empty="No account matches."
                pages={pages}
                list={accounts}
                columns={[
                  {
                    header: 'Name',
                    main: true,
                    cell: (each) => (
                      <>
                        {each.name ?? each.username}{' '}
                        {each.isAdministrator && <Badge tone="accent">Administrator</Badge>}
                      </>
                    ),
                  },
                  { header: 'Username', cell: ({ username }) => username },
                  { header: 'Signed up', cell: ({ createdAt }) => dayInWords(createdAt) },
                  {
                    header: 'Actions',
                    actions: true,
                    cell: (each) => (
                      <Actions account={each} isMine={each.id === me.guest?.id} onChange={reading.refresh} />
                    ),
                  },
                ]}
              />
            )
          }
        </Loaded>
      </Section>
      <VisitorsSection />
    </>
  );
}

export function AdminPage(): ReactNode {
  const text = 'This page is for the server’s administrators.';
  return (
    <Page>
      <WithMe>
        {(me) => {
          if (!me.account) return <SignInFirst text={text} />;
          return me.account.isAdministrator ? (
            <Administration me={me} />
          ) : (
            <EmptyState title="Not open to you" text={text} />
          );
        }}
      </WithMe>
    </Page>
  );
}
