import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ACCESS, Battles, type OpenedBattle } from '../battles/battles.service';
import { readingSchema, type Reading } from '../battles/battles.shapes';
import type { Deleted } from '../common/deleted';
import type { Failure } from '../common/failures';
import { forwardPageSchema, type Connection, type ForwardPage } from '../common/paging';
import { ExpectedRevision, type Expected } from '../common/revisions';
import { CheckedArgs, CheckedInput } from '../graphql/arguments';
import type { Caller } from '../guests/caller';
import { Who } from '../http/who';
import { Allow, anyPerson, battleViewer } from '../permissions';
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

  @Allow(battleViewer())
  @Mutation()
  addNote(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
    @CheckedInput(newNoteSchema) input: NewNote,
  ): Promise<Note | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.service.add(access, input));
  }

  @Allow(anyPerson)
  @Mutation()
  changeNote(
    @Who() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(noteChangesSchema) changes: NoteChanges,
    @ExpectedRevision() expected: Expected,
  ): Promise<Note | Failure> {
    return this.service.change(caller, id, changes, expected);
  }

  @Allow(anyPerson)
  @Mutation()
  deleteNote(@Who() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}
