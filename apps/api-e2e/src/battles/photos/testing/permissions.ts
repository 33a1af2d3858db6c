import { jpeg } from '@sandtable/server-battles/testing';
import { BATTLE_VIEWERS, ORGANISERS, SEATED, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = async ({ newBattle, actors }) => {
  const battle = await newBattle();
  const input = { seq: 1, data: jpeg().toString('base64') };
  const photo = async (): Promise<string> =>
    (await actors.guest.post(`/battles/${battle}/photos`, input)).body.id;
  return [
    { rest: 'GET /api/v1/battles/:id/photos', allowed: BATTLE_VIEWERS, request: { args: { battle } } },
    {
      rest: 'GET /api/v1/battles/:id/photos/:photo',
      allowed: BATTLE_VIEWERS,
      request: { params: { id: battle, photo: await photo() } },
    },
    {
      graphql: 'addPhoto',
      rest: 'POST /api/v1/battles/:id/photos',
      allowed: SEATED,
      request: { args: { battle, input } },
    },
    {
      graphql: 'deletePhoto',
      rest: 'DELETE /api/v1/photos/:id',
      allowed: [...SEATED, ...ORGANISERS],
      request: async () => ({ args: { id: await photo() } }),
    },
  ];
};
