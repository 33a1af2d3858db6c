export { JoinPage as default } from '../../../features/join/join-page';

export const metadata = { title: 'Invitation' };

/** One shell is exported, and the server maps every token onto it. */
export function generateStaticParams(): { token: string }[] {
  return [{ token: '_' }];
}
