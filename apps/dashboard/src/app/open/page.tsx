export { OpenFilePage as default } from '../../battle/open-battle-file/open-file-page';

export const metadata = { title: 'Open a battle file' };
