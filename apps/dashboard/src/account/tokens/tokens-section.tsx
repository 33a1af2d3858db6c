import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import {
  ago,
  Badge,
  ConfirmButton,
  dayInWords,
  Loaded,
  PagedTable,
  Section,
  TextLink,
  usePages,
  type Column,
} from '../../ui';
import { NewTokenButton } from './new-token-button';
import { RevokeToken, Tokens, type Token } from './operations';
import { SCOPE_NAMES } from './scopes';
import styles from './tokens.module.css';

function TokenName({ token }: { token: Token }): ReactNode {
  const { name, hint, battleId, creatorName, isOrphaned } = token;
  return (
    <div className={styles.name}>
      {battleId ? <TextLink href={`/battles/${battleId}`}>{name}</TextLink> : name}
      <small>
        <code>{hint}…</code>
      </small>
      {(creatorName ?? isOrphaned) && (
        <small>
          Made by {creatorName ?? 'a former member'}{' '}
          {isOrphaned && <Badge tone="warning">No longer an owner</Badge>}
        </small>
      )}
    </div>
  );
}

function powersOf({ seat, scopes }: Token): string {
  return seat ? `Play the ${seat} seat` : scopes.map((scope) => SCOPE_NAMES[scope]).join(', ');
}

function expiryOf({ expiresAt, isExpired }: Token): ReactNode {
  if (isExpired) return <Badge tone="danger">Expired</Badge>;
  return expiresAt === null ? 'Never' : dayInWords(expiresAt);
}

function RevokeButton({ token, onDone }: { token: Token; onDone(): void }): ReactNode {
  async function revoke(): Promise<void> {
    await succeed(RevokeToken, { id: token.id });
    onDone();
  }
  return (
    <ConfirmButton
      button={{ size: 'small', children: 'Revoke' }}
      title={`Revoke “${token.name}”?`}
      confirm="Revoke the token"
      danger
      onConfirm={revoke}
    >
      <p>Any program that uses it stops working at once. This cannot be undone.</p>
    </ConfirmButton>
  );
}

interface TokensSectionProps {
  /** Without it, the person's own. */
  clubId?: string;
  /** A guest has only their seats' tokens, and is shown nothing until they have one. */
  isGuest?: boolean;
  /** A token's webhooks are paused with it. */
  onRevoked?(): void;
}

export function TokensSection({ clubId, isGuest = false, onRevoked }: TokensSectionProps): ReactNode {
  const pages = usePages();
  const { after } = pages.place;
  const reading = useRead(Tokens, { club: clubId ?? '', ofClub: Boolean(clubId), after });
  const outcome = reading.data?.clubTokens ?? reading.data?.myTokens;
  const list = outcome?.__typename === 'ApiTokenConnection' ? outcome : undefined;
  if (isGuest && !after && !list?.edges.length) return null;
  function revoked(): void {
    reading.refresh();
    onRevoked?.();
  }
  const columns: Column<Token>[] = [
    { header: 'Name', main: true, cell: (token) => <TokenName token={token} /> },
    { header: 'May', cell: powersOf },
    { header: 'Last used', cell: ({ lastUsedAt }) => (lastUsedAt ? ago(lastUsedAt, Date.now()) : 'Never') },
    { header: 'Expires', cell: expiryOf },
    {
      header: 'Actions',
      actions: true,
      cell: (token) => <RevokeButton token={token} onDone={revoked} />,
    },
  ];
  return (
    <Section
      title="API tokens"
      hint={
        clubId ? 'Each lets a program act for the club, whoever made it.' : 'Each lets a program act for you.'
      }
      actions={!isGuest && <NewTokenButton clubId={clubId} onMade={reading.refresh} />}
    >
      <Loaded reading={reading} what="the tokens">
        {() =>
          list && (
            <PagedTable
              label="API tokens"
              cards
              empty="No tokens yet. Make one for a bot, a widget or a script."
              pages={pages}
              list={list}
              columns={columns}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
