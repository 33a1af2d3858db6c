export { ClubsPage as default } from '../../clubs/clubs-page';

export const metadata = { title: 'Clubs' };
