import type { Client } from './client';

export const ME = { holder: 'me' };
export const BOT = { holder: 'bot' };
export const INVITED = { holder: 'invitation' };
/** Options for a duel that no test plays to its end. */
export const ENDLESS = [{ name: 'hitsToWin', value: '100000' }];

export const UPDATES = `subscription ($id: ID!, $key: String, $viewer: Viewer, $after: Int) {
  battleUpdates(battle: $id, key: $key, viewer: $viewer, after: $after) {
    __typename
    ... on BattleUpdate { entry { seq events { event { type } } } state { seq phase } }
  }
}`;

export const GIVE_ORDER = `mutation ($id: ID!, $input: GiveOrderInput!) {
  giveOrder(battle: $id, input: $input) {
    __typename
    ... on OrderAccepted { entry { seq } }
    ... on Refused { code rule message }
    ... on AnswerNeeded { question { fields { ... on YesNoField { name } } } }
    ... on Conflict { code seq }
    ... on Forbidden { code }
  }
}`;

export function numbers(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Shoots for whichever side is to act, on a shared screen. */
export async function shoot(client: Client, id: string, times: number): Promise<void> {
  for (let shot = 0; shot < times; shot++) {
    const { status, text } = await client.order(id, 'Shoot');
    if (status !== 201) throw new Error(text);
  }
}

export async function eventTypes(client: Client, id: string): Promise<string[]> {
  const { body } = await client.get(`/battles/${id}/timeline?first=500`);
  return body.edges.flatMap(({ node }: any) => node.events.map(({ event }: any) => event.type));
}
