// The ways to call a feature. Each makes one request, and throws unless it succeeds.
import type { Client } from '@sandtable/test-kit';
import { dashboardOperation } from './documents';

export interface Call {
  by: 'GraphQL' | 'REST' | 'Page';
  /** Gives the bytes of the answer, before compression. */
  send(client: Client): Promise<number>;
  /** It cannot be repeated until the steps after it have undone it. */
  isStep?: boolean;
  /** What follows it, and is not timed. */
  leave?(): Promise<void>;
}

const FAILURE = /"__typename":"(NotFound|Forbidden|Conflict|InvalidFile)"/;

/** `operation` is the name of one of the dashboard's, or a whole one. */
export function gql(operation: string, variables: object = {}): Call {
  const query = /^\w+$/.test(operation) ? dashboardOperation(operation) : operation;
  const request = JSON.stringify({ query, variables });
  return {
    by: 'GraphQL',
    async send(client) {
      const { text, bytes } = await client.send('POST', '/graphql', request);
      if (!text.startsWith('{"data":') || text.includes('"errors":[{"message"') || FAILURE.test(text))
        throw new Error(`${operation.slice(0, 80)} gave ${text.slice(0, 500)}`);
      return bytes.length;
    },
  };
}

/** A field that the dashboard has no fixed operation for, with its arguments in place. */
export const field = (call: string, selection = ''): Call => gql(`{ ${call} { __typename ${selection} } }`);

export const change = (call: string): Call => ({
  ...gql(`mutation { ${call} { __typename ... on Failure { message } } }`),
  isStep: true,
});

/** With a body it is a POST. */
export function rest(path: string, body?: string | object): Call {
  return { by: 'REST', send: async (client) => (await client.rest(path, body)).bytes.length };
}
