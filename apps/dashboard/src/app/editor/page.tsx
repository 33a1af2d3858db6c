export { EditorPage as default } from '../../features/editor/editor-page';

export const metadata = { title: 'Scenario editor' };
