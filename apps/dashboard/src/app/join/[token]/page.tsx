import type { ReactNode } from 'react';
import { JoinPage } from '../../../battle/join/join-page';

export const metadata = { title: 'Invitation' };

/** One shell is exported, and the server maps every token onto it. */
export function generateStaticParams(): { token: string }[] {
  return [{ token: '_' }];
}

export default function Page(): ReactNode {
  return <JoinPage />;
}
