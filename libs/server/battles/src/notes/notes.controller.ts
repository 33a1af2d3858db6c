import { Controller, Param } from '@nestjs/common';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  deletedSchema,
  editQuerySchema,
  ExpectedRevision,
  Operation,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { readingSchema } from '../access/access.shapes';
import { battleViewer } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
import { Notes } from './notes.service';
import type { NewNote, Note, NoteChanges, NotesQuery } from './notes.shapes';
import * as shapes from './notes.shapes';

@Controller()
export class NotesController {
  constructor(private readonly service: Notes) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/notes',
    "Your notes and, once it has closed, everybody's shared ones.",
    {
      query: shapes.notesQuerySchema,
      answer: shapes.noteConnectionSchema,
    },
  )
  notes(@BattleAccess() access: Access, @CheckedQuery() query: NotesQuery): Promise<Connection<Note>> {
    return this.service.page(access, query);
  }

  @Allow(battleViewer(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/notes', 'Adds a bookmark, a comment or arrows to a moment.', {
    query: readingSchema,
    body: shapes.newNoteSchema,
    answer: shapes.noteSchema,
    status: 201,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  addNote(@BattleAccess() access: Access, @CheckedBody() input: NewNote): Promise<Note | Failure> {
    return this.service.add(access, input);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('PUT /api/v1/notes/:id', 'Changes one of your notes.', {
    query: editQuerySchema,
    body: shapes.noteChangesSchema,
    answer: shapes.noteSchema,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  changeNote(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() changes: NoteChanges,
    @ExpectedRevision() expected: Expected,
  ): Promise<Note | Failure> {
    return this.service.change(caller, id, changes, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('DELETE /api/v1/notes/:id', 'Deletes your note, or a shared one from your battle.', {
    answer: deletedSchema,
  })
  deleteNote(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}
