export { NoteArrows } from './note-arrows';
export { AnnexProvider, useNotebook, useNoteMarks } from './notes-context';
export { NotesPanel } from './notes-panel';
