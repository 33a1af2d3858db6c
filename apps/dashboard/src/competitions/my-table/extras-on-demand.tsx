import type { ComponentProps, ReactNode } from 'react';
import { download } from '../../api/download';
import { onDemand } from '../../ui';

// Only some events have teams, lists or votes, and a player at a table has entered already.
const extras = download(() => import('./extras'));
const ListCard = onDemand(extras, 'MyList');
const BallotsCard = onDemand(extras, 'Ballots');

export const EntryCard = onDemand(extras, 'EntryCard');
export const MyMatch = onDemand(extras, 'MyMatch', 'your match');
export const MyTeam = onDemand(extras, 'MyTeam');

export function MyList(props: ComponentProps<typeof ListCard>): ReactNode {
  const { me, plan } = props.competition;
  return me && plan.lists && plan.lists.ask !== 'nothing' && <ListCard {...props} />;
}

export function Ballots(props: ComponentProps<typeof BallotsCard>): ReactNode {
  return props.part.ballots.length > 0 && <BallotsCard {...props} />;
}
