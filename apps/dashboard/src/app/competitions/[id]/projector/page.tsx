export { ProjectorPage as default } from '../../../../competitions/projector/projector-page';

export const metadata = { title: 'Projector' };
