import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Field } from './field';

const ANSWER_WITHIN_MS = 30_000;
const RETRY_MS = 200;

export interface Answer<Body = unknown> {
  status: number;
  body: Body;
  retryAfter: string | null;
  /** When the attempt that got it began. */
  sentAt: number;
}

export interface Call {
  path: string;
  /** With one, it is a POST. */
  body?: object;
}

/** A client that sends each request to either server, and repeats it until one of them gives a verdict. */
export class Visitor {
  readonly headers: Record<string, string> = {};

  constructor(private readonly field: Field) {}

  static async guest(field: Field): Promise<Visitor> {
    const visitor = new Visitor(field);
    const { token } = await visitor.rest<{ token: string }>('/guests', {});
    visitor.headers['authorization'] = `Bearer ${token}`;
    return visitor;
  }

  /** Signed in with a cookie, as a browser is. */
  static async account(field: Field, username: string): Promise<Visitor> {
    const visitor = new Visitor(field);
    await visitor.graphql('mutation ($input: SignUpInput!) { signUp(input: $input) { __typename } }', {
      input: { username, password: randomUUID() },
    });
    return visitor;
  }

  /** One attempt. It throws if the connection fails. */
  async once<Body>(url: string, { path, body }: Call): Promise<Answer<Body>> {
    const sentAt = Date.now();
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { ...(body && { 'content-type': 'application/json' }), ...this.headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    const { status, headers } = response;
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    if (cookies.length > 0) this.headers['cookie'] = cookies.join('; ');
    return { status, body: (await response.json()) as Body, retryAfter: headers.get('retry-after'), sentAt };
  }

  async send<Body>(call: Call): Promise<Answer<Body>> {
    const { ground, random, servers, tally } = this.field;
    for (; ; await sleep(RETRY_MS, undefined, { signal: ground.signal })) {
      const answer = await this.once<Body>(random.pick(servers).url, call).catch(({ name }: Error) => {
        tally.check(name !== 'TimeoutError', `A request hung: ${call.path}`);
      });
      if (answer && answer.status < 500 && answer.status !== 429) return answer;
      tally.count('requests repeated');
      if (!answer) continue;
      const isProper = [429, 503].includes(answer.status) && answer.retryAfter;
      const said = `${answer.status}, Retry-After ${answer.retryAfter}, ${JSON.stringify(answer.body)}`;
      tally.check(isProper, `${call.path} answered ${said}`);
    }
  }

  /** It must succeed. */
  async rest<Body>(path: string, body?: object): Promise<Body> {
    const answer = await this.send<Body>({ path: `/api/v1${path}`, body });
    if (answer.status >= 300) throw new Error(`${path} answered ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** The value of an operation's one root field. */
  async graphql<Value>(query: string, variables: object = {}): Promise<Answer<Value>> {
    const call = { path: '/graphql', body: { query, variables } };
    const answer = await this.send<{ data?: Record<string, Value>; errors?: unknown }>(call);
    const { data, errors } = answer.body;
    if (errors || !data) throw new Error(`${query} answered ${JSON.stringify(answer.body)}`);
    return { ...answer, body: Object.values(data)[0] as Value };
  }
}
