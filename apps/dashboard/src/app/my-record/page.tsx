export { RecordPage as default } from '../../competitions/record/record-page';

export const metadata = { title: 'My record' };
