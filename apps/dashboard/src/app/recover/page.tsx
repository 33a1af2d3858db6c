export { RecoverPage as default } from '../../features/accounts/recover-page';

export const metadata = { title: 'Get your battles back' };
