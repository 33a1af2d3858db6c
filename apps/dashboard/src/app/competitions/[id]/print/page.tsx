export { PrintPage as default } from '../../../../features/competitions/print/print-page';

export const metadata = { title: 'Print' };
