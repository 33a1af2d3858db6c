import type { ReactNode } from 'react';
import { UnsubscribePage } from '../../../account/inbox/mail-pages';

export const metadata = { title: 'Unsubscribe' };

/** One shell is exported, and the server maps every token onto it. */
export function generateStaticParams(): { token: string }[] {
  return [{ token: '_' }];
}

export default function Page(): ReactNode {
  return <UnsubscribePage />;
}
