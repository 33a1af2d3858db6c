export { NoteArrows } from './note-arrows';
export { NotesProvider, useNotes, useNoteMarks } from './notes-context';
export { NotesPanel } from './notes-panel';
