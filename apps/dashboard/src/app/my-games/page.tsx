export { MyGamesPage as default } from '../../features/my-games/my-games-page';

export const metadata = { title: 'My games' };
