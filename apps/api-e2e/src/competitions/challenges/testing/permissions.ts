import {
  EVERYONE,
  MEMBERS,
  ORGANISERS,
  SEATED,
  type Rows,
} from '../../../identity/permissions/testing/table';
import { nightOf, send } from './challenges';

export const rows: Rows = async ({ club, closedBattle: battle }) => {
  const sender = await club.join();
  const challenge = async (from: typeof sender, input = {}) => ({
    args: { id: (await send(club, from, input)).body.id },
  });
  const toMember = await challenge(sender, { opponent: club.member.playerId });
  const onBoard = await challenge(sender);
  const fromMember = await challenge(club.member, { opponent: sender.playerId });
  const friendly = await nightOf(club, club.member, sender);
  const answering = (verb: string) => ({
    graphql: `${verb}Challenge`,
    rest: `POST /api/v1/challenges/:id/${verb}`,
  });
  const [ofClub, ofBattle] = [{ args: { club: club.id } }, { args: { battle } }];
  return [
    { graphql: 'myChallenges', rest: 'GET /api/v1/my-challenges', allowed: EVERYONE },
    { graphql: 'myRecord', rest: 'GET /api/v1/my-record', allowed: EVERYONE },
    {
      graphql: 'clubChallenges',
      rest: 'GET /api/v1/clubs/:id/challenges',
      allowed: MEMBERS,
      request: ofClub,
    },
    { graphql: 'friendlies', allowed: MEMBERS, request: ofClub },
    {
      graphql: 'sendChallenge',
      rest: 'POST /api/v1/clubs/:id/challenges',
      allowed: MEMBERS,
      request: { args: { club: club.id, input: { scenario: 'dawn' } } },
    },
    { ...answering('accept'), allowed: ['member'], request: toMember },
    { ...answering('accept'), when: 'on the board', allowed: MEMBERS, request: onBoard },
    { ...answering('decline'), allowed: ['member'], request: toMember },
    { ...answering('decline'), when: 'on the board', allowed: [], request: onBoard },
    { ...answering('withdraw'), allowed: ['member'], request: fromMember },
    { ...answering('withdraw'), when: 'on the board', allowed: ORGANISERS, request: onBoard },
    { graphql: 'rematch', rest: 'POST /api/v1/battles/:id/rematch', allowed: SEATED, request: ofBattle },
    {
      graphql: 'battleChallenges',
      rest: 'GET /api/v1/battles/:id/challenges',
      allowed: SEATED,
      request: ofBattle,
    },
    { graphql: 'rematchChanged', allowed: SEATED, request: ofBattle },
    {
      graphql: 'reportFriendly',
      allowed: ['member'],
      request: { args: { id: friendly, input: { result: 'draw' } } },
    },
    {
      graphql: 'ruleOnFriendly',
      allowed: ORGANISERS,
      request: { args: { id: friendly, input: { result: 'draw', reason: 'Sample' } } },
    },
  ];
};
