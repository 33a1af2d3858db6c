export { BattlePage as default } from '../../../features/battle/battle-page';

export const metadata = { title: 'Battle' };

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}
