import type { ReactNode } from 'react';
import { ClubPage } from '../../../clubs/club-page';

export const metadata = { title: 'Club' };

/** One shell is exported, and the server maps every id onto it. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: '_' }];
}

export default function Page(): ReactNode {
  return <ClubPage />;
}
