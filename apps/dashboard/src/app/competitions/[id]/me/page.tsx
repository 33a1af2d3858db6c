export { MyTablePage as default } from '../../../../competitions/my-table/my-table-page';

export const metadata = { title: 'My table' };
