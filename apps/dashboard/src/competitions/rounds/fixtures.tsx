import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { DataTable, Section, timeInWords } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { namesIn, useDetails, type Details } from '../data/details';
import { DeadlineButton } from './round-tools';

type Fixture = Details['fixtures'][number];

/** The rounds of a league or a round robin that are still to come. A player's own game is named first. */
export function Fixtures({ competition }: CompetitionProps): ReactNode {
  const { myTeam, me, status, canOrganise, format, rounds } = competition;
  const pause = !traitsOf(format).hasFixtures || status === 'finished';
  const { data } = useDetails(competition, ['fixtures', 'names'], { pause });
  if (pause || !data?.fixtures.length) return null;
  const { fixtures } = data;
  const names = namesIn(data);
  function gamesOf({ games }: Fixture): ReactNode {
    const isMine = ({ first, second }: Fixture['games'][number]): boolean =>
      [first, second].includes((myTeam ?? me)?.id ?? '');
    return (
      <ul>
        {[...games.filter(isMine), ...games.filter((game) => !isMine(game))].map((game) => {
          const words = `${names.get(game.first)} ${game.second ? `v ${names.get(game.second)}` : 'is free'}`;
          return <li key={game.first}>{isMine(game) ? <strong>{words}</strong> : words}</li>;
        })}
      </ul>
    );
  }
  return (
    <Section title="Still to come">
      <DataTable
        label="Rounds to come"
        rows={fixtures}
        keyOf={({ number }) => number}
        pageSize={3}
        cards
        columns={[
          { header: 'Round', main: true, cell: ({ name }) => name },
          fixtures.some(({ deadline }) => deadline) && {
            header: 'Due',
            cell: ({ deadline }) => deadline && timeInWords(deadline),
          },
          { header: 'Games', cell: gamesOf },
          canOrganise &&
            traitsOf(format).hasWeeks && {
              header: 'Actions',
              actions: true,
              cell: (week) => {
                const draft = rounds[week.number - 1];
                return (
                  <DeadlineButton
                    round={draft ?? { ...week, startsAt: null, deadline: week.ownDeadline }}
                    toCome={!draft}
                  />
                );
              },
            },
        ]}
      />
    </Section>
  );
}
