import { Controller, Param } from '@nestjs/common';
import { Battles } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import { deletedSchema, type Deleted } from '../../../platform/src/api/deleted';
import type { Failure } from '../../../platform/src/errors/failures';
import type { Connection } from '../../../platform/src/api/paging';
import { editQuerySchema, ExpectedRevision, type Expected } from '../../../platform/src/api/revisions';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, anyPerson } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import { CheckedBody, CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { Notes } from './notes.service';
import type { NewNote, Note, NoteChanges, NotesQuery } from './notes.shapes';
import * as shapes from './notes.shapes';

@Controller()
export class NotesController {
  constructor(
    private readonly battles: Battles,
    private readonly service: Notes,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/notes',
    "Your notes and, once it has closed, everybody's shared ones.",
    {
      query: shapes.notesQuerySchema,
      answer: shapes.noteConnectionSchema,
      failures: ['NotFound', 'Forbidden'],
    },
  )
  notes(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: NotesQuery,
  ): Promise<Connection<Note> | Failure> {
    return this.battles.read(caller, id, query, (access) => this.service.page(access, query));
  }

  @Allow(battleViewer(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/notes', 'Adds a bookmark, a comment or arrows to a moment.', {
    query: readingSchema,
    body: shapes.newNoteSchema,
    answer: shapes.noteSchema,
    status: 201,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  addNote(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
    @CheckedBody() input: NewNote,
  ): Promise<Note | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.service.add(access, input));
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
    failures: ['NotFound', 'Forbidden'],
  })
  deleteNote(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}
