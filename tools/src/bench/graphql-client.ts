import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

export const agent = new Agent({ keepAlive: true, scheduling: 'fifo' });

/** Posts a GraphQL request that is already JSON. Lighter than `fetch`, since it shares the cores with what it measures. */
export function post<Data>(url: string, body: string, token?: string): Promise<Data> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise<string>((resolve, reject) =>
    request(`${url}/graphql`, { method: 'POST', agent, headers }, (response) => resolve(text(response)))
      .on('error', reject)
      .end(body),
  ).then((answer) => {
    const { data, errors } = JSON.parse(answer) as { data?: Data; errors?: unknown };
    if (!data || errors) throw new Error(`The request failed: ${answer}`);
    return data;
  });
}
