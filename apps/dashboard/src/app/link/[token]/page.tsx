import type { ReactNode } from 'react';
import { LinkPage } from '../../../account/sign-in/link-page';

export const metadata = { title: 'Your link' };

/** One shell is exported, and the server maps every token onto it. */
export function generateStaticParams(): { token: string }[] {
  return [{ token: '_' }];
}

export default function Page(): ReactNode {
  return <LinkPage />;
}
