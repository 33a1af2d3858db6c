import { useState, type ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import { EmptyState, Button, ButtonLink, ConfirmDialog, Dialog, Hint, Section } from '../../ui';
import { signInPath } from '../../account/session/use-me';
import { ClaimEntrant } from '../data/changes';
import { browserMark, keepKey } from '../data/keys';
import { LiveCompetition, type Found } from '../data/live';
import { useScope } from '../data/scope';
import { useSearch } from '../search';
import { compareNames } from '../words';
import styles from './my-table.module.css';

const Names = graphql(`
  query EntrantNames($id: ID!, $key: String) {
    server {
      now
    }
    competition(id: $id, key: $key) {
      __typename
      ... on Competition {
        version
        claimsOpen
        entrants {
          id
          name
          active
          claimable
          hasAccount
        }
        round {
          status
          games {
            table
            first {
              id
              name
            }
            second {
              id
              name
            }
          }
        }
      }
    }
  }
`);

type Field = Found<ResultOf<typeof Names>>;
type Entrant = Field['entrants'][number];

/** Called with the address of the player's own page. */
type OnFound = (path: string) => void;

function whereabouts({ round }: Field): Map<string, string> {
  const games = round && round.status !== 'draft' ? round.games : [];
  return new Map(
    games.flatMap(({ table, first, second }): [string, string][] => {
      const at = table ? `Table ${table} ` : '';
      return second
        ? [
            [first.id, `${at}v ${second.name}`],
            [second.id, `${at}v ${first.name}`],
          ]
        : [[first.id, 'Bye']];
    }),
  );
}

function ClaimDialog({
  entrant,
  claimsOpen,
  onFound,
  onClose,
}: {
  entrant: Entrant;
  claimsOpen: boolean;
  onFound: OnFound;
  onClose(): void;
}): ReactNode {
  const { id, key, act } = useScope();
  async function claim(): Promise<void> {
    const { me } = await act(ClaimEntrant, { entrant: entrant.id, browser: browserMark(id) });
    keepKey(id, key, 'hall');
    if (me?.link) onFound(me.link.path);
  }
  if (entrant.claimable && claimsOpen && key) {
    return (
      <ConfirmDialog
        title={`Are you ${entrant.name}?`}
        confirm="Yes, that is me"
        onConfirm={claim}
        onClose={onClose}
      >
        <p>
          This phone will then show your table and report your results. A phone takes one name, and a name one
          phone.
        </p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={entrant.name} onClose={onClose}>
      {entrant.hasAccount ? (
        <>
          <p>
            This player has an account. Sign in to report results, or ask an organiser for your personal link.
          </p>
          <ButtonLink tone="primary" href={signInPath(location.pathname)}>
            Sign in
          </ButtonLink>
        </>
      ) : (
        <p>
          {!entrant.claimable
            ? 'Another phone has taken this name. If it is yours, ask'
            : claimsOpen
              ? 'Scan the QR code in the hall, or ask'
              : 'The time for choosing names is over. Ask'}{' '}
          an organiser for your personal link.
        </p>
      )}
    </Dialog>
  );
}

function NameList({ field, onFound }: { field: Field; onFound: OnFound }): ReactNode {
  const entrants = field.entrants
    .filter(({ active }) => active)
    .sort((one, other) => compareNames(one.name, other.name));
  const [found, search] = useSearch(entrants, 'Find your name', ({ name }) => [name]);
  const [chosen, choose] = useState<Entrant>();
  const places = whereabouts(field);
  if (entrants.length === 0)
    return <EmptyState title="Nobody has entered yet" text="Names appear here as the organiser adds them." />;
  return (
    <Section
      title="Who are you?"
      hint="Choose your name to check in, see your table and report results."
      actions={search}
    >
      <ul className={styles.names}>
        {found.map((entrant) => (
          <li key={entrant.id}>
            <Button size="large" onClick={() => choose(entrant)}>
              {entrant.name} <small>{places.get(entrant.id)}</small>
            </Button>
          </li>
        ))}
      </ul>
      <Hint>Not on the list? Ask an organiser to add you.</Hint>
      {chosen && (
        <ClaimDialog
          entrant={chosen}
          claimsOpen={field.claimsOpen}
          onFound={onFound}
          onClose={() => choose(undefined)}
        />
      )}
    </Section>
  );
}

/** What the hall's QR code opens on a phone that is not yet known. */
export function FindMe({ onFound }: { onFound: OnFound }): ReactNode {
  const { id, key } = useScope();
  return (
    <LiveCompetition id={id} query={Names} accessKey={key}>
      {(field) => <NameList field={field} onFound={onFound} />}
    </LiveCompetition>
  );
}
