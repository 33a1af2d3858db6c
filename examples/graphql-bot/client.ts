import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { cacheConfig } from '../../schemas/apollo-cache.mjs';

export function connect(server: string, token: string): ApolloClient {
  const uri = new URL('/graphql', server).href;
  const authorization = `Bearer ${token}`;
  const socket = createClient({
    url: uri.replace(/^http/, 'ws'),
    connectionParams: { authorization },
    webSocketImpl: WebSocket,
    shouldRetry: () => true,
  });
  return new ApolloClient({
    cache: new InMemoryCache(cacheConfig),
    link: ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      // Each of this bot's changes is safe to send twice.
      new RetryLink().concat(new HttpLink({ uri, headers: { authorization } })),
    ),
  });
}
