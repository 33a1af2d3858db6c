import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedArgs,
  ExpectedRevision,
  type Deleted,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import { Drafts } from './drafts';
import { draftIdSchema, newDraftSchema, type Draft, type NewDraft } from './drafts.shapes';

type Named = Pick<NewDraft, 'id'>;

@Resolver()
export class DraftsResolver {
  constructor(private readonly drafts: Drafts) {}

  @Allow(anyone, { scope: 'play' })
  @Query()
  myDrafts(@CurrentCaller() caller: Caller): Promise<Draft[]> {
    return this.drafts.mine(caller);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Query()
  draft(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(draftIdSchema) { id }: Named,
  ): Promise<Draft | Failure> {
    return this.drafts.get(caller, id);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  saveDraft(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(newDraftSchema) draft: NewDraft,
    @ExpectedRevision() expected: Expected,
  ): Promise<Draft | Failure> {
    return this.drafts.save(caller, draft, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  deleteDraft(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(draftIdSchema) { id }: Named,
    @ExpectedRevision() expected: Expected,
  ): Promise<Deleted | Failure> {
    return this.drafts.delete(caller, id, expected);
  }
}
