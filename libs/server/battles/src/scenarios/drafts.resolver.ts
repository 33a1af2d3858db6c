import { Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Deleted } from '../../../platform/src/api/deleted';
import type { Failure } from '../../../platform/src/errors/failures';
import { ExpectedRevision, type Expected } from '../../../platform/src/api/revisions';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, anyone, anyPerson } from '../../../identity/src/permissions';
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
