export { MyGamesPage as default } from '../../competitions/my-games/my-games-page';

export const metadata = { title: 'My games' };
