import { insertClub } from '@sandtable/server-identity';
import { insertMember } from '@sandtable/server-identity/testing';
import { newClub } from '@sandtable/test-kit/server';
import { randomUUID } from 'node:crypto';
import { ACCOUNTS, EVERYONE, MEMBERS, ORGANISERS, type Rows } from '../../permissions/testing/table';

export const rows: Rows = async ({ server, club, another }) => {
  const { manager } = server.database;
  const open = await newClub(server);
  const inClub = { args: { club: club.id } };
  const details = () => ({ name: `Sample ${randomUUID()}` });
  const newPlayer = async () => (await club.addPlayers([details()]))[0];
  const [member, organiser] = [await club.join('member'), await club.join('organiser')];

  /** Another with the same three people, to delete. */
  async function twin(): Promise<string> {
    const { id } = await insertClub(manager, { name: 'Twin' });
    for (const role of ['member', 'organiser', 'owner'] as const) {
      await insertMember(manager, { clubId: id, guestId: club[role].guestId, role });
    }
    return id;
  }

  const getting = { graphql: 'club', rest: 'GET /api/v1/clubs/:id' };
  const roster = { graphql: 'clubPlayers', rest: 'GET /api/v1/clubs/:id/players' };
  const members = { graphql: 'clubMembers', rest: 'GET /api/v1/clubs/:id/members' };
  const player = { graphql: 'player', rest: 'GET /api/v1/players/:id' };
  return [
    { graphql: 'clubs', rest: 'GET /api/v1/clubs', allowed: EVERYONE },
    { ...getting, allowed: MEMBERS, request: { args: { id: club.id } } },
    { ...getting, when: 'public', allowed: EVERYONE, request: { args: { id: open.id } } },
    { ...roster, allowed: MEMBERS, request: inClub },
    { ...roster, when: 'public', allowed: EVERYONE, request: { args: { club: open.id } } },
    { ...members, allowed: MEMBERS, request: inClub },
    { ...members, when: "another's public club", allowed: [], request: { args: { club: open.id } } },
    { ...player, allowed: MEMBERS, request: { args: { id: member.playerId } } },
    { ...player, when: 'public', allowed: EVERYONE, request: { args: { id: open.member.playerId } } },
    { graphql: 'clubAudit', rest: 'GET /api/v1/clubs/:id/audit', allowed: ORGANISERS, request: inClub },
    {
      graphql: 'createClub',
      allowed: ACCOUNTS,
      request: async (_actor, role) => ({ client: await another(role), args: { input: details() } }),
    },
    {
      graphql: 'updateClub',
      allowed: ['owner'],
      request: { args: { id: club.id, input: { name: 'Sample Club' } } },
    },
    { graphql: 'deleteClub', allowed: ['owner'], request: { args: { id: await twin(), name: 'Twin' } } },
    {
      graphql: 'setMemberRole',
      allowed: ['owner'],
      request: { args: { club: club.id, member: member.guestId, role: 'member' } },
    },
    {
      graphql: 'removeMember',
      allowed: ORGANISERS,
      request: async () => ({ args: { club: club.id, member: (await club.join()).guestId } }),
    },
    {
      graphql: 'removeMember',
      when: 'an organiser',
      allowed: ['owner'],
      request: { args: { club: club.id, member: organiser.guestId } },
    },
    {
      graphql: 'leaveClub',
      allowed: MEMBERS,
      request: async (_actor, role) => ({ ...inClub, client: await another(role) }),
    },
    {
      graphql: 'addPlayer',
      allowed: ORGANISERS,
      request: () => ({ args: { club: club.id, input: details() } }),
    },
    {
      graphql: 'updatePlayer',
      allowed: ORGANISERS,
      request: { args: { id: await newPlayer(), input: details() } },
    },
    {
      graphql: 'removePlayer',
      allowed: ORGANISERS,
      request: async () => ({ args: { id: await newPlayer() } }),
    },
    {
      graphql: 'mergePlayers',
      rest: 'POST /api/v1/players/:id/merges',
      allowed: ORGANISERS,
      request: async () => {
        const duplicate = await newPlayer();
        return { args: { id: await newPlayer(), duplicate }, body: { duplicate } };
      },
    },
    { graphql: 'releasePlayer', allowed: ORGANISERS, request: { args: { id: member.playerId } } },
  ];
};
