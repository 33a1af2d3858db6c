import type { ReactNode } from 'react';
import { BattlePage } from '../../../battle/page/battle-page';
import { EarlyBattle } from '../../../battle/page/early-battle';

export const metadata = { title: 'Battle' };

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}

export default function Page(): ReactNode {
  return (
    <>
      <EarlyBattle />
      <BattlePage />
    </>
  );
}
