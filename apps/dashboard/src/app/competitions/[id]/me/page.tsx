export { MyTablePage as default } from '../../../../features/competitions/table/my-table-page';

export const metadata = { title: 'My table' };
