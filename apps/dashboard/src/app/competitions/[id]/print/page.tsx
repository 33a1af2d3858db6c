export { PrintPage as default } from '../../../../competitions/print/print-page';

export const metadata = { title: 'Print' };
