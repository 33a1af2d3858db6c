import { BATTLE_VIEWERS, PEOPLE, type Rows } from '../../../identity/permissions/testing/table';

export const rows: Rows = async ({ closedBattle: battle, actors }) => {
  const { text: file, body } = await actors.member.get(`/battles/${battle}/file`);
  return [
    {
      graphql: 'exportBattle',
      rest: 'GET /api/v1/battles/:id/file',
      allowed: BATTLE_VIEWERS,
      request: { args: { battle } },
    },
    {
      graphql: 'importBattle',
      rest: 'POST /api/v1/imports',
      allowed: PEOPLE,
      request: { args: { file }, body },
    },
  ];
};
