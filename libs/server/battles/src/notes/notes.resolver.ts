import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  forwardPageSchema,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { ACCESS, Battles, type OpenedBattle } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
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
