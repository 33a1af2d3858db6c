export type { FieldWords } from './conflict-dialog';
export { saveEdit, type EditOutcome, type Saved } from './save-edit';
