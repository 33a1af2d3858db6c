export { OpenPage as default } from '../../features/open/open-page';

export const metadata = { title: 'Open a battle file' };
