import { BATTLE_VIEWERS, SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = ({ closedBattle: battle, actors }) => {
  const note = async (author: keyof typeof actors, shared: boolean): Promise<string> =>
    (await actors[author].post(`/battles/${battle}/notes`, { seq: 1, shared })).body.id;
  return [
    { rest: 'GET /api/v1/battles/:id/notes', allowed: BATTLE_VIEWERS, request: { args: { battle } } },
    {
      graphql: 'addNote',
      rest: 'POST /api/v1/battles/:id/notes',
      allowed: BATTLE_VIEWERS,
      request: { args: { battle, input: { seq: 1 } } },
    },
    {
      graphql: 'changeNote',
      rest: 'PUT /api/v1/notes/:id',
      allowed: ['guest'],
      request: async () => ({ args: { id: await note('guest', true), input: { text: 'Changed' } } }),
    },
    {
      graphql: 'deleteNote',
      rest: 'DELETE /api/v1/notes/:id',
      when: 'private',
      allowed: ['guest'],
      request: async () => ({ args: { id: await note('guest', false) } }),
    },
    {
      graphql: 'deleteNote',
      rest: 'DELETE /api/v1/notes/:id',
      when: 'shared',
      allowed: [...SEATED, 'organiser', 'owner'],
      request: async () => ({ args: { id: await note('guest', true) } }),
    },
  ];
};
