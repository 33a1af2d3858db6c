export { NewBattlePage as default } from '../../battle/setup/new-battle-page';

export const metadata = { title: 'New battle' };
