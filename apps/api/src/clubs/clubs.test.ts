import { newAccount, newClub } from '../testing/people';
import { serverForSuite } from '../testing/test-server';

const server = serverForSuite();

test('a club that is not public is open to its members alone', async () => {
  const club = await newClub(server, { isPublic: false });
  const query = `{ club(id: "${club.id}") { __typename ... on Club { myRole } } }`;
  expect(await club.member.ask(query)).toEqual({ __typename: 'Club', myRole: 'member' });
  expect(await (await newAccount(server)).ask(query)).toEqual({ __typename: 'Forbidden' });
});
