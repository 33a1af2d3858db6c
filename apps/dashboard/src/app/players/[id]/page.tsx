export { PlayerPage as default } from '../../../features/players/player-page';

export const metadata = { title: 'Player' };

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}
