import { EVERYONE, PEOPLE, type Request, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = async ({ actors: { member } }) => {
  const input = { text: (await member.get('/scenarios/dawn')).body.text };
  const saved = async (): Promise<Request> => ({
    args: { id: (await member.post('/saved-scenarios', input)).body.id },
  });
  const kept = await saved();
  const draft = async (): Promise<Request> => {
    await member.ask('mutation { saveDraft(id: "kept", content: "") { __typename } }');
    return { args: { id: 'kept' } };
  };
  return [
    { graphql: 'myDrafts', rest: 'GET /api/v1/drafts', allowed: EVERYONE },
    { graphql: 'draft', rest: 'GET /api/v1/drafts/:id', allowed: ['member'], request: draft },
    {
      graphql: 'saveDraft',
      rest: 'PUT /api/v1/drafts/:id',
      allowed: PEOPLE,
      request: { args: { id: 'new', content: '' }, body: { content: '' } },
    },
    { graphql: 'deleteDraft', rest: 'DELETE /api/v1/drafts/:id', allowed: ['member'], request: draft },
    { graphql: 'rulesets', rest: 'GET /api/v1/rulesets', allowed: EVERYONE },
    { graphql: 'scenarios', rest: 'GET /api/v1/scenarios', allowed: EVERYONE },
    {
      graphql: 'scenario',
      rest: 'GET /api/v1/scenarios/:id',
      allowed: EVERYONE,
      request: { args: { id: 'dawn' } },
    },
    {
      graphql: 'checkScenario',
      rest: 'POST /api/v1/scenario-checks',
      allowed: EVERYONE,
      request: { args: { input } },
    },
    { graphql: 'myScenarios', rest: 'GET /api/v1/saved-scenarios', allowed: EVERYONE },
    {
      graphql: 'saveScenario',
      rest: 'POST /api/v1/saved-scenarios',
      allowed: PEOPLE,
      request: { args: { input } },
    },
    { graphql: 'savedScenario', rest: 'GET /api/v1/saved-scenarios/:id', allowed: ['member'], request: kept },
    {
      graphql: 'saveScenario',
      rest: 'PUT /api/v1/saved-scenarios/:id',
      when: "over the member's",
      allowed: ['member'],
      request: { args: { ...kept.args, input } },
    },
    {
      graphql: 'deleteScenario',
      rest: 'DELETE /api/v1/saved-scenarios/:id',
      allowed: ['member'],
      request: saved,
    },
  ];
};
