import { useState, type ReactNode } from 'react';
import { EmptyState, Button, ButtonLink, ConfirmDialog, Dialog, Hint, Loaded, Section } from '../../ui';
import { signInPath } from '../../account/session/use-me';
import { ClaimEntrant } from '../data/changes';
import { browserMark, keepKey } from '../data/keys';
import { NamePage, type NameLine } from '../data/pages';
import { useScope } from '../data/scope';
import { usePart } from '../data/use-part';
import { useNumberedPages } from '../paging';
import styles from './my-table.module.css';

type Entrant = NameLine['entrant'];

/** Called with the address of the player's own page. */
type OnFound = (path: string) => void;

function whereabouts({ entrant, game }: NameLine): string | undefined {
  if (!game) return undefined;
  if (!game.second) return 'Bye';
  const opponent = game.first.id === entrant.id ? game.second : game.first;
  return `${game.table ? `Table ${game.table} ` : ''}v ${opponent.name}`;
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
  // The list may show the name as taken before this phone has its link.
  const [isClaiming, setClaiming] = useState(false);
  async function claim(): Promise<void> {
    setClaiming(true);
    const { me } = await act(ClaimEntrant, { entrant: entrant.id, browser: browserMark(id) });
    keepKey(id, key, 'hall');
    if (me?.link) onFound(me.link.path);
  }
  if ((entrant.claimable || isClaiming) && claimsOpen && key) {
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

interface FindMeProps {
  field: { entrantCount: number; claimsOpen: boolean };
  onFound: OnFound;
}

/** What the hall's QR code opens on a phone that is not yet known. */
export function FindMe({ field: { entrantCount, claimsOpen }, onFound }: FindMeProps): ReactNode {
  const { window, box, pager } = useNumberedPages('Find your name');
  const reading = usePart(NamePage, window);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = reading.data?.page.lines.find(({ entrant }) => entrant.id === chosenId)?.entrant;
  // This phone does not hear of the names that others take or give back.
  function choose({ id }: Entrant): void {
    setChosenId(id);
    reading.refresh();
  }
  if (entrantCount === 0)
    return <EmptyState title="Nobody has entered yet" text="Names appear here as the organiser adds them." />;
  return (
    <Section
      title="Who are you?"
      hint="Choose your name to check in, see your table and report results."
      actions={box(entrantCount)}
    >
      <Loaded reading={reading} what="the names">
        {({ page }) => (
          <>
            <ul className={styles.names}>
              {page.lines.map((line) => (
                <li key={line.entrant.id}>
                  <Button size="large" onClick={() => choose(line.entrant)}>
                    {line.entrant.name} <small>{whereabouts(line)}</small>
                  </Button>
                </li>
              ))}
            </ul>
            {pager(page)}
          </>
        )}
      </Loaded>
      <Hint>Not on the list? Ask an organiser to add you.</Hint>
      {chosen && (
        <ClaimDialog
          entrant={chosen}
          claimsOpen={claimsOpen}
          onFound={onFound}
          onClose={() => setChosenId(undefined)}
        />
      )}
    </Section>
  );
}
