export { EditorPage as default } from '../../scenarios/editor/editor-page';

export const metadata = { title: 'Scenario editor' };
