import type { ReactNode } from 'react';
import { succeed } from '../api/client';
import { useRead } from '../api/use-read';
import {
  Badge,
  ConfirmButton,
  DialogButton,
  Loaded,
  PagedTable,
  Row,
  Section,
  TextLink,
  usePages,
} from '../ui';
import { LinkButton } from '../account/sign-in/link-button';
import { ExportButton, ImportButton } from '../competitions/spreadsheets';
import { MergeDialog } from './merge-dialog';
import { PlayerDialog, type RosterPlayer } from './player-dialog';
import { mayManage, type Club } from './roles';
import { ClubRoster, CreateClaimLink, ReleasePlayer, RemovePlayer } from './roster-operations';

function PlayerActions({
  club,
  player,
  onChange,
}: {
  club: string;
  player: RosterPlayer;
  onChange(): void;
}): ReactNode {
  const { id, name, claimed } = player;
  async function release(): Promise<void> {
    await succeed(ReleasePlayer, { id });
    onChange();
  }
  async function remove(): Promise<void> {
    await succeed(RemovePlayer, { id });
    onChange();
  }
  return (
    <Row end>
      {!claimed && (
        <LinkButton
          size="small"
          icon="link"
          heading={`A link for ${name}`}
          about="Whoever opens it takes this place, with its results, and joins the club."
          make={() => succeed(CreateClaimLink, { player: id })}
          onDone={onChange}
        >
          Claim link
        </LinkButton>
      )}
      <DialogButton
        size="small"
        icon="pencil"
        label={`Edit ${name}`}
        dialog={(close) => <PlayerDialog club={club} player={player} onSaved={onChange} onClose={close} />}
      />
      <DialogButton
        size="small"
        label={`Merge ${name} into another player`}
        dialog={(close) => <MergeDialog club={club} duplicate={player} onMerged={onChange} onClose={close} />}
      >
        Merge
      </DialogButton>
      {claimed ? (
        <ConfirmButton
          button={{ size: 'small', icon: 'undo', label: `Release the place of ${name}` }}
          title={`Release the place of ${name}?`}
          confirm="Release the place"
          onConfirm={release}
        >
          <p>
            Use this when the wrong person has claimed it. The place keeps its results; the person stays a
            member, with a new place.
          </p>
        </ConfirmButton>
      ) : (
        <ConfirmButton
          button={{ size: 'small', icon: 'trash', label: `Remove ${name}` }}
          title={`Take ${name} off the roster?`}
          confirm="Remove the player"
          danger
          onConfirm={remove}
        >
          <p>Only a player who has never been in a competition can be removed.</p>
        </ConfirmButton>
      )}
    </Row>
  );
}

export function Roster({ club }: { club: Club }): ReactNode {
  const pages = usePages();
  const reading = useRead(ClubRoster, { club: club.id, ...pages.place });
  const organises = mayManage(club);
  const actions = (
    <>
      {pages.searchBox('Find a player')}
      {club.myRole && <ExportButton table="roster" id={club.id} />}
      {organises && <ImportButton kind="roster" id={club.id} onImported={reading.refresh} />}
      {organises && (
        <DialogButton
          tone="primary"
          icon="plus"
          dialog={(close) => <PlayerDialog club={club.id} onSaved={reading.refresh} onClose={close} />}
        >
          Add a player
        </DialogButton>
      )}
    </>
  );
  return (
    <Section
      title="Roster"
      hint={organises && 'Players need no account. They can claim their places later, by a link.'}
      actions={actions}
    >
      <Loaded reading={reading} what="the roster">
        {({ clubPlayers }) =>
          clubPlayers.__typename === 'PlayerConnection' && (
            <PagedTable
              label="Roster"
              cards={organises}
              empty={pages.place.search ? 'No player matches.' : 'Nobody is on the roster yet.'}
              pages={pages}
              list={clubPlayers}
              columns={[
                {
                  header: 'Player',
                  main: true,
                  cell: ({ id, name, mine }) => (
                    <>
                      <TextLink href={`/players/${id}`}>{name}</TextLink>{' '}
                      {mine && <Badge tone="accent">You</Badge>}
                    </>
                  ),
                },
                { header: 'Home club', cell: ({ homeClub }) => homeClub },
                organises && {
                  header: 'Starting rating',
                  numeric: true,
                  cell: ({ startingRating }) => startingRating,
                },
                organises && { header: 'Account', cell: ({ claimed }) => (claimed ? 'Yes' : 'No') },
                organises && {
                  header: 'Actions',
                  actions: true,
                  cell: (player) => (
                    <PlayerActions club={club.id} player={player} onChange={reading.refresh} />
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
