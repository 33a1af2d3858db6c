import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { ActionButton, Badge, DataTable, DialogButton, Loaded, Row, Stack } from '../../ui';
import { CheckIn, EnterCompetition, ReturnEntrant, SetClaimsOpen } from '../data/changes';
import type { CompetitionProps, Entrant } from '../data/competition';
import { EntrantPage } from '../data/pages';
import { usePart } from '../data/use-part';
import { useScope } from '../data/scope';
import { Paid } from './paid';
import { WaitingList } from './waiting-list';
import { ArmyLink } from '../lists/army-link';
import { PairDialog } from '../pairs/pair-dialog';
import { PlayerLink } from '../rounds/players';
import { useNumberedPages } from '../paging';
import { ExportButton, ImportButton } from '../spreadsheets';
import { AddPlayer } from './add-players';
import { DropDialog } from './drop-dialog';
import { ClaimDialog, DivisionsDialog, EditDialog, LinkDialog } from './entrant-dialogs';
import { HalfPointByesDialog } from './half-point-byes';

function Presence({
  competition,
  entrant: { id, name, active, checkedIn },
}: CompetitionProps & { entrant: Entrant }): ReactNode {
  const { act } = useScope();
  const { canOrganise, checkInOpen, currentRound } = competition;
  if (!active) return <Badge>Dropped</Badge>;
  if (canOrganise && (checkInOpen || (currentRound === 0 && !traitsOf(competition.format).hasDeadlines))) {
    return (
      <ActionButton
        size="small"
        icon={checkedIn ? 'check' : undefined}
        pressed={checkedIn}
        label={`Check in ${name}`}
        action={() => act(CheckIn, { entrant: id, present: !checkedIn })}
      >
        {checkedIn ? 'Here' : 'Check in'}
      </ActionButton>
    );
  }
  return checkedIn && currentRound === 0 ? (
    <Badge tone="accent">Checked in</Badge>
  ) : currentRound > 0 ? (
    'Playing'
  ) : (
    'Entered'
  );
}

function EntrantTools({ competition, entrant }: CompetitionProps & { entrant: Entrant }): ReactNode {
  const { act } = useScope();
  const begun = competition.rounds.length > 0;
  const look = { size: 'small', tone: 'quiet' } as const;
  return (
    <Row gap={1}>
      <DialogButton
        {...look}
        icon="link"
        dialog={(close) => <LinkDialog entrant={entrant} onClose={close} />}
      >
        Link
      </DialogButton>
      <DialogButton
        {...look}
        icon="pencil"
        dialog={(close) => <EditDialog competition={competition} entrant={entrant} onClose={close} />}
      >
        Edit
      </DialogButton>
      {competition.plan.doubles && !(entrant.partner && competition.currentRound > 0) && (
        <DialogButton {...look} dialog={(close) => <PairDialog entrant={entrant} onClose={close} />}>
          {entrant.partner ? 'Split' : 'Add a partner'}
        </DialogButton>
      )}
      {traitsOf(competition.format).scoresByes &&
        competition.teamSize === null &&
        entrant.active &&
        !competition.rounds.some(({ stage }) => stage === 'cut') && (
          <DialogButton
            {...look}
            dialog={(close) => (
              <HalfPointByesDialog competition={competition} entrant={entrant} onClose={close} />
            )}
          >
            Bye
          </DialogButton>
        )}
      {entrant.active ? (
        <DialogButton
          size="small"
          dialog={(close) => <DropDialog entrant={entrant} begun={begun} onClose={close} />}
        >
          {begun ? 'Drop' : 'Remove'}
        </DialogButton>
      ) : (
        <ActionButton size="small" action={() => act(ReturnEntrant, { entrant: entrant.id })}>
          Bring back
        </ActionButton>
      )}
    </Row>
  );
}

function EntrantsTable({ competition, entrants }: CompetitionProps & { entrants: Entrant[] }): ReactNode {
  const { canOrganise, status, format, me } = competition;
  const editable = canOrganise && status !== 'finished';
  const any = (field: 'club' | 'side' | 'rating' | 'hallClaim'): boolean =>
    entrants.some((entrant) => entrant[field] !== null);
  return (
    <DataTable
      label="Players"
      rows={entrants}
      keyOf={(entrant) => entrant.id}
      toneOf={(entrant) => (entrant.active ? entrant.id === me?.id && 'accent' : 'muted')}
      empty={competition.counts.entrants > 0 ? 'Nobody matches.' : 'Nobody has entered yet.'}
      cards={editable}
      columns={[
        { header: 'No.', meaning: 'Place in the order of entry', numeric: true, cell: ({ seed }) => seed },
        { header: 'Player', main: true, cell: (entrant) => <PlayerLink entrant={entrant} /> },
        any('club') && { header: 'Club', cell: ({ club }) => club },
        entrants.some(({ faction }) => faction) && {
          header: 'Army',
          cell: (entrant) => <ArmyLink entrant={entrant} />,
        },
        any('side') && { header: 'Side', cell: ({ side }) => side },
        any('rating') && {
          header: 'Rating',
          numeric: true,
          cell: ({ rating }) => rating && Math.round(rating),
        },
        traitsOf(format).hasPromotion && {
          header: 'Division',
          numeric: true,
          cell: ({ division }) => division,
        },
        { header: 'Status', cell: (entrant) => <Presence competition={competition} entrant={entrant} /> },
        (canOrganise || entrants.some(({ paid }) => paid)) && {
          header: 'Fee',
          meaning: 'Only organisers and the player see this',
          cell: (entrant) => <Paid entrant={entrant} canOrganise={canOrganise} />,
        },
        any('hallClaim') && {
          header: 'Phone',
          meaning: 'The phone that chose this name by the hall’s QR code',
          cell: (entrant) =>
            entrant.hallClaim && (
              <DialogButton
                size="small"
                tone="quiet"
                dialog={(close) => <ClaimDialog entrant={entrant} onClose={close} />}
              >
                {entrant.hallClaim.browser}
              </DialogButton>
            ),
        },
        editable && {
          header: 'Actions',
          actions: true,
          cell: (entrant) => <EntrantTools competition={competition} entrant={entrant} />,
        },
      ]}
    />
  );
}

export function EntrantsTab({ competition }: CompetitionProps): ReactNode {
  const { id, key, act, refresh } = useScope();
  const { counts, canOrganise, status, format, rounds, claimsOpen } = competition;
  const { window, box, pager } = useNumberedPages('Find a player');
  const reading = usePart(EntrantPage, window);
  const editable = canOrganise && status !== 'finished';
  return (
    <Stack>
      <Row>
        {editable && <AddPlayer competition={competition} />}
        {editable && <ImportButton kind="entrants" id={id} onImported={refresh} />}
        {editable && traitsOf(format).hasPromotion && rounds.length === 0 && (
          <DialogButton dialog={(close) => <DivisionsDialog onClose={close} />}>
            Split into divisions
          </DialogButton>
        )}
        {editable && competition.canSignUp && (
          <ActionButton action={() => act(EnterCompetition, {})}>Enter myself</ActionButton>
        )}
        {editable && status !== 'draft' && counts.hallNames > 0 && (
          <ActionButton action={() => act(SetClaimsOpen, { open: !claimsOpen })}>
            {claimsOpen ? 'Stop phones choosing names' : 'Let phones choose names'}
          </ActionButton>
        )}
        {box(counts.entrants)}
      </Row>
      <Loaded reading={reading} what="the players">
        {({ page }) => (
          <>
            <EntrantsTable competition={competition} entrants={page.entrants} />
            {pager(page)}
          </>
        )}
      </Loaded>
      {counts.entrants > 0 && (
        <Row>
          <ExportButton table="entrants" id={id} linkKey={key} />
        </Row>
      )}
      <WaitingList competition={competition} />
    </Stack>
  );
}
