import type { Ruleset } from '@sandtable/battle';
import { orderInput, withoutAliases } from '@sandtable/game-graphql';
import { FailedRequest, type Client } from '@sandtable/test-kit';
import { formatDocument, gql, stringifyDocument } from 'urql';
import { gameDocuments } from '../../../../apps/dashboard/src/api/game-documents';
import { giveOrder, inputOf, type Ordered } from '../server';

/** Made before the clock starts. */
export type Sending = () => Promise<unknown>;

/** A way to give an order whose answer holds its entry and the new state. */
export interface Way {
  name: string;
  sending(client: Client, order: Ordered): Sending;
  /** Gives the order, and returns what a bare server needs to answer in the same shape. */
  answerTo(client: Client, order: Ordered): Promise<unknown>;
}

export function asTheDashboard(ruleset: Ruleset): Way {
  const document = gql(gameDocuments(ruleset).giveOrder);
  const [sent, withTypeNames] = [document, formatDocument(document)].map(stringifyDocument);
  const request = (query: string | undefined, order: Ordered): string => {
    const input = { ...inputOf(order), order: orderInput(ruleset, order.entry.order) };
    return JSON.stringify({ operationName: 'GiveOrder', query, variables: { id: order.id, input } });
  };
  return {
    name: "The dashboard's order",
    sending(client, order) {
      const body = request(sent, order);
      return () => giveOrder(client, body);
    },
    answerTo: async (client, order) => withoutAliases(await client.askEncoded(request(withTypeNames, order))),
  };
}

function post(client: Client, order: Ordered): () => Promise<{ body: unknown }> {
  const [path, body] = [`/api/v1/battles/${order.id}/orders`, JSON.stringify(inputOf(order))];
  return async () => {
    const reply = await client.send('POST', path, body);
    if (!reply.body?.entry) throw new FailedRequest(path, reply);
    return reply;
  };
}

export const throughRest: Way = {
  name: 'An order through REST',
  sending: post,
  answerTo: async (client, order) => (await post(client, order)()).body,
};
