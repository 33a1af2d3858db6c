export { LinkPage as default } from '../../../features/accounts/link-page';

export const metadata = { title: 'Your link' };

/** One shell is exported, and the server maps every token onto it. */
export function generateStaticParams(): { token: string }[] {
  return [{ token: '_' }];
}
