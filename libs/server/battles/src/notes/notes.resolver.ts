import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ACCESS, Battles, type OpenedBattle } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import type { Deleted } from '../../../platform/src/api/deleted';
import type { Failure } from '../../../platform/src/errors/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../../../platform/src/api/paging';
import { ExpectedRevision, type Expected } from '../../../platform/src/api/revisions';
import { CheckedArgs, CheckedInput } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, anyPerson } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import { Notes } from './notes.service';
import { newNoteSchema, noteChangesSchema, type NewNote, type Note, type NoteChanges } from './notes.shapes';

@Resolver('Battle')
export class NotesResolver {
  constructor(
    private readonly battles: Battles,
    private readonly service: Notes,
  ) {}

  @ResolveField()
  notes(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<Note>> {
    return this.service.page(battle[ACCESS], page);
  }

  @Allow(battleViewer(), { scope: 'play' })
  @Mutation()
  addNote(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
    @CheckedInput(newNoteSchema) input: NewNote,
  ): Promise<Note | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.service.add(access, input));
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  changeNote(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(noteChangesSchema) changes: NoteChanges,
    @ExpectedRevision() expected: Expected,
  ): Promise<Note | Failure> {
    return this.service.change(caller, id, changes, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  deleteNote(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}
