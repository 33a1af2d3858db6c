import { listed } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { EmptyState, Hint, Row, Stack } from '../../ui';
import { withDetails, type WithProps } from '../data/details';
import { useSearch } from '../search';
import { TeamCard } from './team-card';
import { NewTeamButton } from './team-dialog';
import styles from './teams.module.css';

function Teams({ competition }: WithProps<'names'>): ReactNode {
  const { teams, names: entrants, canOrganise, status, me, myTeam, format, rounds } = competition;
  const size = competition.teamSize ?? 0;
  const [found, search] = useSearch(teams, 'Find a team or a player', ({ name, members }) => [
    name,
    ...members.map((each) => each.name),
  ]);
  const teamed = new Set(teams.flatMap(({ members }) => members.map(({ id }) => id)));
  const free = entrants.filter(({ id, active }) => active && !teamed.has(id));
  const organising = canOrganise
    ? { free, hasDivisions: traitsOf(format).hasDivisions, isPaired: rounds.length > 0 }
    : undefined;
  const canForm = canOrganise ? status !== 'finished' : status === 'open' && me?.active && !myTeam;
  const forming = canForm && (
    <NewTeamButton size={size} organising={organising}>
      Form a team…
    </NewTeamButton>
  );
  if (teams.length === 0) {
    return (
      <EmptyState
        title="No teams yet"
        text={`Players enter first, and then they or an organiser form teams of ${size}.`}
      >
        {forming}
      </EmptyState>
    );
  }
  return (
    <Stack gap={4}>
      <Row gap={4}>
        {forming}
        {search}
        {free.length > 0 && <Hint>In no team: {listed(free.map(({ name }) => name))}.</Hint>}
      </Row>
      <div className={styles.teams}>
        {found.map((team) => (
          <TeamCard key={team.id} team={team} part={competition} organising={organising} />
        ))}
      </div>
    </Stack>
  );
}

export const TeamsTab = withDetails('the teams', ['names'], Teams);
