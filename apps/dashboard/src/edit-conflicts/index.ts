export type { FieldWords } from './conflict-dialog';
export { EditConflict } from './edit-conflict';
export { saveEdit, type EditOutcome, type Saved } from './save-edit';
