// Accepts challenges, and plays them in either game through GraphQL.
//
//   npm install && npm run build
//   SANDTABLE_TOKEN=... npm start -- SERVER
//
// The token is an account's, with the scope `play`.

import type { ApolloClient } from '@apollo/client';
import { concatMap, lastValueFrom } from 'rxjs';
import { connect } from './client';
import {
  AcceptDocument,
  ChallengesDocument,
  InboxDocument,
  MarkReadDocument,
  UnderWayDocument,
  type InboxSubscription,
} from './operations.generated';
import { takeTurn } from './play';

async function acceptChallenges(client: ApolloClient): Promise<void> {
  const { data } = await client.query({ query: ChallengesDocument, fetchPolicy: 'network-only' });
  for (const { id, clubNight } of data?.myChallenges.received ?? []) {
    // That one is played on a real table.
    if (clubNight) continue;
    const outcome = (await client.mutate({ mutation: AcceptDocument, variables: { id } })).data
      ?.acceptChallenge;
    if (outcome?.__typename !== 'Challenge') console.error(outcome?.message);
    else if (outcome.battleId) await takeTurn(client, outcome.battleId);
  }
}

async function react(client: ApolloClient, update?: InboxSubscription['inboxUpdates']): Promise<void> {
  if (update?.__typename !== 'InboxUpdate') throw new Error(update?.message ?? 'The inbox cannot be read.');
  for (const { id, kind, battleId, title } of update.notifications) {
    console.log(title);
    if (kind === 'challenge') await acceptChallenges(client);
    if (battleId) await takeTurn(client, battleId);
    await client.mutate({ mutation: MarkReadDocument, variables: { ids: [id] } });
  }
}

async function run(client: ApolloClient): Promise<void> {
  // It may have been stopped in the middle of a turn.
  const { data } = await client.query({ query: UnderWayDocument });
  for (const { node } of data?.myBattles.edges ?? []) await takeTurn(client, node.id);

  const inbox = client.subscribe({ query: InboxDocument });
  await lastValueFrom(inbox.pipe(concatMap(({ data }) => react(client, data?.inboxUpdates))));
}

const [server] = process.argv.slice(2);
const token = process.env.SANDTABLE_TOKEN;
try {
  if (!token || !URL.canParse(server)) throw new Error('Usage: SANDTABLE_TOKEN=... npm start -- SERVER');
  await run(connect(server, token));
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
