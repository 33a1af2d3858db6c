import { Client, FailedRequest, type Reply } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { System } from './system';

const ANSWER_WITHIN_MS = 30_000;
const RETRY_MS = 200;

/** `sentAt` is when the attempt that got it began. */
export type Answer<Body = unknown> = Pick<Reply<Body>, 'body'> & { sentAt: number };

export interface Call {
  path: string;
  /** With one, it is a POST. */
  body?: object;
}

/** A client that sends each request to either server, and repeats it until one of them gives a verdict. */
export class RetryingClient {
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly system: System,
    private readonly token?: string,
  ) {}

  static async guest(system: System): Promise<RetryingClient> {
    return new RetryingClient(
      system,
      (await new RetryingClient(system).rest<{ token: string }>('/guests', {})).token,
    );
  }

  /** Signed in with a cookie, as a browser is. */
  static async account(system: System, username: string): Promise<RetryingClient> {
    const client = new RetryingClient(system);
    await client.graphql('mutation ($input: SignUpInput!) { signUp(input: $input) { __typename } }', {
      input: { username, password: randomUUID() },
    });
    return client;
  }

  /** The same person, at one server, with no retries. */
  at(server: { url: string }): Client {
    return Object.assign(new Client(server, this.token), { cookies: this.cookies });
  }

  /** One attempt. It throws if the connection fails. */
  async once<Body>(
    server: { url: string },
    { path, body }: Call,
    signal = AbortSignal.timeout(ANSWER_WITHIN_MS),
  ): Promise<Reply<Body> & Answer<Body>> {
    const [client, sentAt] = [Object.assign(this.at(server), { transport: { signal } }), Date.now()];
    return Object.assign(await client.send<Body>(body ? 'POST' : 'GET', path, JSON.stringify(body)), {
      sentAt,
    });
  }

  async send<Body>(call: Call): Promise<Reply<Body> & Answer<Body>> {
    const { sandbox, random, servers, tally } = this.system;
    for (; ; await sleep(RETRY_MS, undefined, { signal: sandbox.signal })) {
      const timeout = AbortSignal.timeout(ANSWER_WITHIN_MS);
      const answer = await this.once<Body>(random.pick(servers), call, timeout).catch(() => {
        tally.check(!timeout.aborted, `A request hung: ${call.path}`);
      });
      if (answer && answer.status < 500 && answer.status !== 429) return answer;
      tally.count('requests repeated');
      if (!answer) continue;
      const retryAfter = answer.headers.get('retry-after');
      const said = `${answer.status}, Retry-After ${retryAfter}, ${answer.text}`;
      tally.check([429, 503].includes(answer.status) && retryAfter, `${call.path} answered ${said}`);
    }
  }

  /** It must succeed. */
  async rest<Body>(path: string, body?: object): Promise<Body> {
    const answer = await this.send<Body>({ path: `/api/v1${path}`, body });
    if (answer.status >= 300) throw new FailedRequest(path, answer);
    return answer.body;
  }

  /** The value of an operation's one root field. */
  async graphql<Value>(query: string, variables: object = {}): Promise<Answer<Value>> {
    const call = { path: '/graphql', body: { query, variables } };
    const answer = await this.send<{ data?: Record<string, Value>; errors?: unknown }>(call);
    const { data, errors } = answer.body;
    if (errors || !data) throw new FailedRequest(query, answer);
    return { sentAt: answer.sentAt, body: Object.values(data)[0] as Value };
  }
}
