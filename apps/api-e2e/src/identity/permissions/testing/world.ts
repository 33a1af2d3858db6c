import { ENDLESS, INVITED, ME, type Client } from '@sandtable/test-kit';
import { newAccount, newClub, type TestServer } from '@sandtable/test-kit/server';
import { newProgram } from '../../tokens/testing/tokens';
import { EVERYONE, type Role, type World } from './table';

export async function newWorld(server: TestServer): Promise<World> {
  const club = await newClub(server, { isPublic: false });
  const otherClub = await newClub(server, { name: 'Other Sample Club' });
  const makers: Record<Role, () => Promise<Client>> = {
    anonymous: async () => server.client(),
    guest: () => server.guest('Sample Guest'),
    stranger: () => newAccount(server, 'Sample Stranger'),
    member: () => club.join('member'),
    organiser: () => club.join('organiser'),
    owner: () => club.join('owner'),
    otherOrganiser: () => otherClub.join('organiser'),
    administrator: () => newAccount(server, 'Sample Administrator', true),
  };
  const actors = { member: club.member, organiser: club.organiser, owner: club.owner } as Record<
    string,
    Client
  >;
  for (const role of EVERYONE) actors[role] ??= await makers[role]();

  async function newBattle(): Promise<string> {
    const plan = { blue: ME, red: INVITED, options: ENDLESS, club: club.id, visibility: 'club' };
    const { battle, invitations } = await club.member.create(plan);
    await actors['guest']!.post(`/invitations/${invitations[0].token}/claim`);
    return battle.id;
  }

  const [battle, closedBattle] = [await newBattle(), await newBattle()];
  await actors['guest']!.order(closedBattle, 'Concede');
  const terms = { scopes: ['organise', 'webhooks'] };
  const clubTokens = {
    own: await newProgram(server, club.owner, terms, club.id),
    other: await newProgram(server, otherClub.owner, terms, otherClub.id),
  };
  return {
    server,
    club,
    actors,
    clubTokens,
    battle,
    closedBattle,
    newBattle,
    another: (role) => makers[role](),
  };
}
