export { ClubsPage as default } from '../../features/clubs/clubs-page';

export const metadata = { title: 'Clubs' };
