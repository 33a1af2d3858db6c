'use client';

import type { ReactNode } from 'react';
import {
  Button,
  Choices,
  Emblem,
  EmptyState,
  Loaded,
  Notice,
  Page,
  PageHeader,
  Row,
  Stack,
  useAddressChoice,
} from '../../ui';
import { publishedRounds, type CompetitionProps, type RoundProps } from '../data/competition';
import { addressOf } from '../data/keys';
import { useDetails } from '../data/details';
import { WithCompetition } from '../data/with-competition';
import { FoldedMission } from '../games/mission';
import { SelectField } from '../inputs';
import { aboutRound } from '../rounds/rounds-tab';
import { AwardsSheet } from '../scoring/awards';
import styles from './print.module.css';
import {
  MissionsSheet,
  PairingsByName,
  PairingsByTable,
  PlayerCards,
  Slips,
  StandingsSheet,
  type SheetProps,
} from './sheets';

/** A sheet that is cut up carries its title on each piece. */
const SHEETS = [
  { value: 'pairings', label: 'Pairings by table', OfRound: PairingsByTable, Whole: undefined, cutUp: false },
  { value: 'names', label: 'Pairings by name', OfRound: PairingsByName, Whole: undefined, cutUp: false },
  { value: 'slips', label: 'Result slips', OfRound: Slips, Whole: undefined, cutUp: true },
  { value: 'standings', label: 'Standings', OfRound: undefined, Whole: StandingsSheet, cutUp: false },
  { value: 'missions', label: 'Missions', OfRound: undefined, Whole: MissionsSheet, cutUp: false },
  { value: 'awards', label: 'Awards', OfRound: undefined, Whole: AwardsSheet, cutUp: false },
  { value: 'cards', label: 'Player cards', OfRound: undefined, Whole: PlayerCards, cutUp: true },
] as const;

function RoundSheet({
  sheet: Sheet,
  competition,
  round,
}: RoundProps & { sheet(props: SheetProps): ReactNode }): ReactNode {
  return (
    <Loaded reading={useDetails(competition, ['pairings'], { round: round.number })} what="the pairings">
      {({ pairings }) => pairings && <Sheet competition={competition} round={{ ...round, ...pairings }} />}
    </Loaded>
  );
}

function Printing({ competition }: CompetitionProps): ReactNode {
  const { id, name, canOrganise, link } = competition;
  const rounds = publishedRounds(competition);
  const [sheetName, chooseSheet] = useAddressChoice('sheet');
  const [roundNumber, chooseRound] = useAddressChoice('round');
  const hasMissions = Boolean(competition.plan.missions?.length);
  const sheets = SHEETS.filter(
    ({ value }) => value !== 'awards' || competition.plan.settings.scoring?.awards.length,
  )
    .filter(({ value }) => hasMissions || value !== 'missions')
    .filter(({ value }) => canOrganise || value !== 'cards');
  const { value, label, OfRound, Whole, cutUp } =
    sheets.find((sheet) => sheet.value === sheetName) ?? SHEETS[0];
  const round = OfRound && (rounds.find(({ number }) => String(number) === roundNumber) ?? rounds.at(-1));
  return (
    <Page>
      <Stack className="screen-only">
        <PageHeader title="Print" back={{ href: addressOf(id), label: name }}>
          <Button
            tone="primary"
            icon="print"
            whyNot={OfRound && !round && 'Publish a round first.'}
            onClick={() => print()}
          >
            Print
          </Button>
        </PageHeader>
        <Row gap={4} className={styles.choices}>
          <Choices label="Sheet" options={sheets} value={value} onChange={chooseSheet} />
          {round && rounds.length > 1 && (
            <SelectField
              label="Round"
              options={rounds.map((each) => ({ value: String(each.number), label: each.name }))}
              value={String(round.number)}
              onChange={chooseRound}
            />
          )}
        </Row>
        {value === 'cards' && link.loopbackOnly && (
          <Notice tone="warning">
            These codes work only on this computer. For phones to reach it, start Sandtable with --host
            0.0.0.0.
          </Notice>
        )}
      </Stack>
      <Stack className={styles.paper}>
        {!cutUp && (
          <header className={styles.title}>
            <Emblem path={competition.club.badgePath} />
            <div>
              {' '}
              <h2>
                {name}: {round ? round.name.toLowerCase() : label.toLowerCase()}
              </h2>
              {round && <p>{aboutRound(round)}</p>}
            </div>
          </header>
        )}
        {!cutUp && round && <FoldedMission mission={round.mission} open />}
        {Whole && <Whole competition={competition} />}
        {OfRound &&
          (round ? (
            <RoundSheet key={round.number} sheet={OfRound} competition={competition} round={round} />
          ) : (
            <EmptyState
              title="Nothing to print yet"
              text="Pairings and slips can be printed once a round is published."
            />
          ))}
      </Stack>
    </Page>
  );
}

export function PrintPage(): ReactNode {
  return <WithCompetition page={Printing} />;
}
