import { AccountRow } from '@sandtable/server-identity';
import { issueCredential, Passwords } from '@sandtable/server-identity/testing';
import type { Client } from '@sandtable/test-kit';
import { newAccount, QUICK_HASH } from '@sandtable/test-kit/server';
import {
  ACCOUNTS,
  EVERYONE,
  ORGANISERS,
  PEOPLE,
  type Role,
  type Rows,
} from '../../permissions/testing/table';
import { linkFrom, newUsername, PASSWORD, signedUp } from './browser';

export const rows: Rows = async ({ server, club, actors, another }) => {
  const passwordHash = await new Passwords(QUICK_HASH).hash(PASSWORD);
  const invitation = () => linkFrom(club.owner, `inviteToClub(club: "${club.id}")`);
  const inClub = { club: club.id };
  const outsider = await signedUp(server);
  const madeByClub = await signedUp(server, { link: await invitation() });
  const [player] = await club.addPlayers(['Sample Absentee']);

  /** Somebody new in the role, whose account has a password. */
  const spare =
    (args: Record<string, unknown> = {}) =>
    async (_actor: Client, role: Role) => {
      const client: Client & { guestId?: string } = await another(role);
      if (client.guestId)
        await server.database.manager.update(AccountRow, { guestId: client.guestId }, { passwordHash });
      return { client, args };
    };

  async function newestLink(): Promise<string> {
    await invitation();
    return (
      await club.owner.ask(
        `{ clubLinks(club: "${club.id}") { ... on OpenLinkConnection { edges { node { id } } } } }`,
      )
    ).edges[0].node.id;
  }

  return [
    { graphql: 'myAccount', allowed: EVERYONE },
    { graphql: 'mySessions', rest: 'GET /api/v1/me/account', allowed: ACCOUNTS },
    { graphql: 'exportMyData', rest: 'GET /api/v1/me/data', allowed: PEOPLE },
    {
      graphql: 'signUp',
      allowed: EVERYONE,
      request: (...who) => spare({ input: { username: newUsername(), password: PASSWORD } })(...who),
    },
    {
      graphql: 'signIn',
      allowed: EVERYONE,
      request: spare({ input: { username: outsider.username, password: PASSWORD } }),
    },
    { graphql: 'signOut', allowed: ACCOUNTS, request: spare() },
    {
      graphql: 'endSession',
      when: "one of the member's",
      allowed: ['member'],
      request: async () => {
        await issueCredential(server.database.manager, { guestId: club.member.guestId, kind: 'session' });
        return { args: { id: (await club.member.ask('{ mySessions { id } }'))[0].id } };
      },
    },
    {
      graphql: 'changePassword',
      allowed: ACCOUNTS,
      request: spare({ current: PASSWORD, password: PASSWORD }),
    },
    {
      graphql: 'resetPassword',
      allowed: EVERYONE,
      request: async (...who) => {
        const token = await linkFrom(actors.administrator, `createResetLink(account: "${outsider.guestId}")`);
        return spare({ token, password: PASSWORD })(...who);
      },
    },
    { graphql: 'eraseMe', allowed: PEOPLE, request: spare({ password: PASSWORD }) },
    { graphql: 'linkOffer', allowed: EVERYONE, request: { args: { token: await invitation() } } },
    {
      graphql: 'useLink',
      allowed: ACCOUNTS,
      request: async (...who) => spare({ token: await invitation() })(...who),
    },
    { graphql: 'clubLinks', allowed: ORGANISERS, request: { args: inClub } },
    { graphql: 'inviteToClub', allowed: ORGANISERS, request: { args: inClub } },
    {
      graphql: 'inviteToClub',
      when: 'an organiser',
      allowed: ['owner'],
      request: { args: { ...inClub, role: 'organiser' } },
    },
    { graphql: 'createClaimLink', allowed: ORGANISERS, request: { args: { player } } },
    {
      graphql: 'createMemberResetLink',
      allowed: ORGANISERS,
      request: { args: { ...inClub, member: madeByClub.guestId } },
    },
    {
      graphql: 'revokeClubLink',
      allowed: ORGANISERS,
      request: async () => ({ args: { id: await newestLink() } }),
    },
    { graphql: 'accounts', allowed: ['administrator'] },
    { graphql: 'createSignUpLink', allowed: ['administrator'] },
    {
      graphql: 'createResetLink',
      allowed: ['administrator'],
      request: { args: { account: outsider.guestId } },
    },
    {
      graphql: 'setAdministrator',
      allowed: ['administrator'],
      request: { args: { account: outsider.guestId, isAdministrator: false } },
    },
    { graphql: 'visitorGroups', rest: 'GET /api/v1/visitor-groups', allowed: ['administrator'] },
    {
      graphql: 'eraseVisitors',
      rest: 'DELETE /api/v1/visitor-groups/:group',
      allowed: ['administrator'],
      request: { args: { group: 'none' } },
    },
    {
      graphql: 'eraseAccount',
      allowed: ['administrator'],
      request: { args: { account: (await newAccount(server)).guestId } },
    },
  ];
};
