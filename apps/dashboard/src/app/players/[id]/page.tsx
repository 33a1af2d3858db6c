import type { ReactNode } from 'react';
import { PlayerPage } from '../../../competitions/players/player-page';

export const metadata = { title: 'Player' };

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}

export default function Page(): ReactNode {
  return <PlayerPage />;
}
