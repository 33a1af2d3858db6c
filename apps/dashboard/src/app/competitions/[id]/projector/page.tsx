export { ProjectorPage as default } from '../../../../features/competitions/hall/projector-page';

export const metadata = { title: 'Projector' };
