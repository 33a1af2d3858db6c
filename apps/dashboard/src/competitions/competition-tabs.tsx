import { traitsOf, scoringOf } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { AuditTrail } from '../account/audit-trail';
import { download } from '../api/download';
import { onDemand, Section, Stack, Tabs, useAddressChoice } from '../ui';
import { AboutTab } from './about-tab';
import styles from './competitions.module.css';
import type { Competition, CompetitionProps } from './data/competition';
import { EntrantsTab } from './entrants/entrants-tab';
import { ExportTable } from './spreadsheets';
import { FactionWinRates } from './standings/faction-win-rates';
import { RoundsTab } from './rounds/rounds-tab';
import { Bracket, BRACKET_DETAILS, type BracketDetail } from './standings/bracket';
import { PlacingsTable } from './standings/placings-table';
import { StandingsTab } from './standings/standings-tab';
import { WinRates } from './standings/win-rates';
import { withDetails, type WithProps } from './data/details';

// The page never opens at one of these unless its address says so.
const otherTabs = download(() => import('./other-tabs'));
const AwardsTab = onDemand(otherTabs, 'AwardsTab', 'the awards');
const ScoresTab = onDemand(otherTabs, 'ScoresTab', 'the scores');
const TeamsTab = onDemand(otherTabs, 'TeamsTab', 'the teams');
const ListsTab = onDemand(otherTabs, 'ListsTab', 'the army lists');

const BracketTab = withDetails('the bracket', [...BRACKET_DETAILS, 'placings'], BracketAndPlacings);

function BracketAndPlacings({ competition }: WithProps<BracketDetail | 'placings'>): ReactNode {
  return (
    <Stack gap={5}>
      <Bracket competition={competition} />
      {competition.placings.length > 0 && (
        <Section title="Final placings">
          <PlacingsTable competition={competition} />
        </Section>
      )}
    </Stack>
  );
}

function WinRatesTab({ competition: { winRates, factionWinRates } }: CompetitionProps): ReactNode {
  if (factionWinRates.length === 0) return <WinRates rates={winRates} />;
  return (
    <Stack gap={5}>
      <FactionWinRates rates={factionWinRates} actions={<ExportTable table="factions" />} />
      {winRates.length > 0 && (
        <Section title="Win rates by side">
          <WinRates rates={winRates} />
        </Section>
      )}
    </Stack>
  );
}

function tabsOf(competition: Competition): { id: string; label: string; content: ReactNode }[] {
  const { id, club, format, bracketRounds, canOrganise, rounds } = competition;
  const { hasChallenges, hasWeeks, isKnockout } = traitsOf(format);
  const { lists } = competition.plan;
  const hasTeams = competition.teamSize !== null;
  const about = { id: 'about', label: 'About', content: <AboutTab competition={competition} /> };
  return [
    competition.currentRound === 0 && about,
    {
      id: 'pairings',
      label: hasChallenges ? 'Challenges' : hasWeeks ? 'Fixtures' : 'Pairings',
      content: <RoundsTab key={rounds.at(-1)?.number} competition={competition} />,
    },
    (!isKnockout || hasTeams) && {
      id: 'standings',
      label: hasChallenges ? 'Ladder' : 'Standings',
      content: <StandingsTab competition={competition} />,
    },
    bracketRounds.length > 0 && {
      id: 'bracket',
      label: 'Bracket',
      content: <BracketTab competition={competition} />,
    },
    scoringOf(competition.plan.settings).awards.length > 0 && {
      id: 'awards',
      label: 'Awards',
      content: <AwardsTab competition={competition} />,
    },
    (canOrganise || competition.counts.hasScorecards) && {
      id: 'scores',
      label: 'Scores',
      content: <ScoresTab competition={competition} />,
    },
    hasTeams && { id: 'teams', label: 'Teams', content: <TeamsTab competition={competition} /> },
    { id: 'players', label: 'Players', content: <EntrantsTab competition={competition} /> },
    canOrganise &&
      lists !== null &&
      lists.ask !== 'nothing' && {
        id: 'lists',
        label: 'Army lists',
        content: <ListsTab competition={competition} rules={lists} />,
      },
    { id: 'win-rates', label: 'Win rates', content: <WinRatesTab competition={competition} /> },
    competition.currentRound > 0 && about,
    canOrganise && {
      id: 'audit',
      label: 'Audit trail',
      content: <AuditTrail key={competition.version} club={club.id} subject={id} />,
    },
  ].filter((tab) => tab !== false);
}

/** The tab that matters most at this point. */
function naturalTab({
  status,
  format,
  rounds,
  bracketRounds,
  entrantCount,
  canOrganise,
}: Competition): string {
  if (status === 'finished') return bracketRounds.length > 0 ? 'bracket' : 'standings';
  if (traitsOf(format).hasChallenges) return entrantCount < 2 || status === 'draft' ? 'players' : 'standings';
  return rounds.length > 0 ? 'pairings' : canOrganise ? 'players' : 'about';
}

export function CompetitionTabs({ competition }: CompetitionProps): ReactNode {
  const { canOrganise, status, format, rounds } = competition;
  const [inAddress, choose] = useAddressChoice('tab');
  // When an organiser pairs or finishes, the page turns to what came of it. Nobody else's page moves.
  const stage = canOrganise
    ? `${status === 'finished'} ${traitsOf(format).hasChallenges ? 0 : rounds.length}`
    : '';
  const [chosen, setChosen] = useState({ stage, tab: inAddress ?? naturalTab(competition) });
  if (chosen.stage !== stage) setChosen({ stage, tab: naturalTab(competition) });
  const tabs = tabsOf(competition);
  const current = tabs.find(({ id }) => id === chosen.tab) ?? tabs[0];
  function turnTo(tab: string): void {
    setChosen({ stage, tab });
    choose(tab);
  }
  return (
    <div>
      <Tabs tabs={tabs} current={current?.id ?? ''} onChange={turnTo}>
        <div className={styles.tab}>{current?.content}</div>
      </Tabs>
    </div>
  );
}
