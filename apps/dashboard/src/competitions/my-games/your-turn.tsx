import type { ReactNode } from 'react';
import { ago, ButtonLink, DataTable, Section } from '../../ui';
import type { Waiting } from './operations';

function opponentIn({ seats }: Waiting['yourTurn'][number]): string {
  const other = seats.find(({ seat, mine }) => seat !== 'umpire' && !mine);
  if (!other) return 'Shared screen';
  return other.holder === 'bot' ? 'A bot' : (other.name ?? 'A guest');
}

export function YourTurn({ battles, now }: { battles: Waiting['yourTurn']; now: number }): ReactNode {
  return (
    <Section title="Your turn" hint="The battle that has waited longest is first.">
      <DataTable
        label="Battles that wait for you"
        rows={battles}
        keyOf={({ id }) => id}
        cards
        columns={[
          { header: 'Battle', main: true, cell: ({ scenario }) => scenario.name },
          { header: 'Against', cell: opponentIn },
          { header: 'Turn', cell: ({ moment }) => moment.turn || 'Deployment' },
          { header: 'Last move', cell: ({ updatedAt }) => ago(updatedAt, now) },
          {
            header: 'Play',
            actions: true,
            cell: ({ id }) => (
              <ButtonLink tone="primary" size="small" icon="play" href={`/battles/${id}`}>
                Play
              </ButtonLink>
            ),
          },
        ]}
      />
    </Section>
  );
}
