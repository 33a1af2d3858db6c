export { NewBattlePage as default } from '../../features/setup/new-battle-page';

export const metadata = { title: 'New battle' };
