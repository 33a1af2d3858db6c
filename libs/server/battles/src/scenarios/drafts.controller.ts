import { Controller, Param } from '@nestjs/common';
import { Allow, anyone, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  deletedSchema,
  editQuerySchema,
  ExpectedRevision,
  Operation,
  trusted,
  type Deleted,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import { Drafts } from './drafts';
import { draftIdSchema, draftSchema, newDraftSchema, type Draft, type NewDraft } from './drafts.shapes';

const contentSchema = newDraftSchema
  .omit({ id: true })
  .meta({ id: 'DraftContent', description: 'What a draft holds.' });

const checked = (id: string): string => trusted(draftIdSchema, { id }).id;

@Controller()
export class DraftsController {
  constructor(private readonly drafts: Drafts) {}

  @Allow(anyone, { scope: 'play' })
  @Operation('GET /api/v1/drafts', "The caller's drafts, the last edited first.", {
    answer: draftSchema.array(),
  })
  myDrafts(@CurrentCaller() caller: Caller): Promise<Draft[]> {
    return this.drafts.mine(caller);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('GET /api/v1/drafts/:id', "One of the caller's drafts.", { answer: draftSchema })
  draft(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Draft | Failure> {
    return this.drafts.get(caller, checked(id));
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('PUT /api/v1/drafts/:id', 'Stores a draft, under an id that the caller chooses.', {
    query: editQuerySchema,
    body: contentSchema,
    answer: draftSchema,
    failures: ['Conflict', 'Forbidden'],
  })
  saveDraft(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() { content }: Omit<NewDraft, 'id'>,
    @ExpectedRevision() expected: Expected,
  ): Promise<Draft | Failure> {
    return this.drafts.save(caller, { id: checked(id), content }, expected);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('DELETE /api/v1/drafts/:id', 'Deletes a draft.', {
    query: editQuerySchema,
    answer: deletedSchema,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  deleteDraft(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @ExpectedRevision() expected: Expected,
  ): Promise<Deleted | Failure> {
    return this.drafts.delete(caller, checked(id), expected);
  }
}
