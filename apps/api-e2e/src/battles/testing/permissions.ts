import { INVITED, ME } from '@sandtable/test-kit';
import {
  BATTLE_VIEWERS,
  EVERYONE,
  MEMBERS,
  PEOPLE,
  type Role,
  type Row,
  type Rows,
} from '../../identity/permissions/testing/table';

export const rows: Rows = async ({ club, battle, newBattle }) => {
  const plan = { scenario: 'dawn', blue: ME, red: INVITED };
  const open = await club.member.create(plan);
  const reading = async (when: string, terms: object, allowed: readonly Role[]): Promise<Row> => {
    const { id } = (await club.member.create({ ...plan, ...terms })).battle;
    return { graphql: 'battle', rest: 'GET /api/v1/battles/:id', when, allowed, request: { args: { id } } };
  };
  const alone: Pick<Row, 'allowed' | 'request'> = {
    allowed: ['member'],
    request: async () => ({ args: { battle: (await club.member.create(plan)).battle.id } }),
  };
  const key = open.battle.spectatorLink.path.split('key=')[1];
  const creating = { graphql: 'createBattle', rest: 'POST /api/v1/battles' };
  const getting = { graphql: 'battle', rest: 'GET /api/v1/battles/:id' };
  return [
    { graphql: 'myBattles', rest: 'GET /api/v1/battles', allowed: EVERYONE },
    { graphql: 'liveBattles', rest: 'GET /api/v1/live-battles', allowed: EVERYONE },
    {
      graphql: 'clubBattles',
      rest: 'GET /api/v1/clubs/:id/battles',
      allowed: MEMBERS,
      request: { args: { club: club.id } },
    },
    { ...creating, allowed: PEOPLE, request: { args: { input: plan } } },
    {
      ...creating,
      when: 'in a club',
      allowed: MEMBERS,
      request: { args: { input: { ...plan, club: club.id } } },
    },
    { graphql: 'endBattle', rest: 'POST /api/v1/battles/:id/ending', ...alone },
    { graphql: 'removeBattle', rest: 'DELETE /api/v1/battles/:id', ...alone },
    await reading('public', { visibility: 'public' }, EVERYONE),
    await reading('private', {}, ['member']),
    await reading('private in a club', { club: club.id }, MEMBERS),
    { ...getting, when: 'for the club', allowed: BATTLE_VIEWERS, request: { args: { id: battle } } },
    {
      ...getting,
      when: 'by its key',
      allowed: EVERYONE,
      request: { args: { id: open.battle.id, key }, query: `key=${key}` },
    },
    {
      ...getting,
      when: 'as red',
      allowed: ['guest'],
      request: { args: { id: battle, viewer: 'red' }, query: 'viewer=red' },
    },
    {
      graphql: 'shareBattle',
      rest: 'PUT /api/v1/battles/:id/sharing',
      allowed: MEMBERS,
      request: { args: { battle, input: { visibility: 'club' } } },
    },
    {
      graphql: 'renewSpectatorLink',
      rest: 'POST /api/v1/battles/:id/spectator-link',
      allowed: MEMBERS,
      request: { args: { battle } },
    },
    {
      graphql: 'invitation',
      rest: 'GET /api/v1/invitations/:token',
      allowed: EVERYONE,
      request: { args: { token: (await club.member.create(plan)).invitations[0].token } },
    },
    {
      graphql: 'claimSeat',
      rest: 'POST /api/v1/invitations/:token/claim',
      allowed: PEOPLE,
      request: async () => ({ args: { token: (await club.member.create(plan)).invitations[0].token } }),
    },
    {
      graphql: 'reissueInvitation',
      rest: 'POST /api/v1/battles/:id/seats/:seat/invitation',
      allowed: ['member'],
      request: { args: { battle, seat: 'red' } },
    },
    {
      graphql: 'offerSeat',
      rest: 'POST /api/v1/battles/:id/seats/:seat/offer',
      allowed: ['member', 'guest'],
      request: async () => ({ args: { battle: await newBattle(), seat: 'red' } }),
    },
    {
      graphql: 'shareSeat',
      rest: 'POST /api/v1/battles/:id/seats/:seat/sharing',
      allowed: ['guest'],
      request: async () => ({ args: { battle: await newBattle(), seat: 'red' } }),
    },
    {
      graphql: 'keepSeat',
      rest: 'DELETE /api/v1/battles/:id/seats/:seat/offer',
      allowed: ['guest'],
      request: { args: { battle, seat: 'red' } },
    },
    {
      graphql: 'issueSeatToken',
      rest: 'POST /api/v1/battles/:id/seats/:seat/token',
      allowed: ['guest'],
      request: { args: { battle, seat: 'red' } },
    },
  ];
};
