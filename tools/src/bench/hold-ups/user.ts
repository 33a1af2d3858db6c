import { buffer } from 'node:stream/consumers';
import { request } from 'node:http';
import { post } from '../graphql-client';

const SIGN_UP = `mutation { signUp(input: { username: "sample", password: "for the benchmark alone" }) { __typename } }`;

/** An account that does everything through the API, since nobody else can reach the embedded database. */
export class User {
  private constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  static async signUp(url: string): Promise<User> {
    const [headers, body] = [{ 'content-type': 'application/json' }, JSON.stringify({ query: SIGN_UP })];
    const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body });
    const token = /session=([^;]+)/.exec(response.headers.getSetCookie().join())?.[1];
    if (!token) throw new Error(`Signing up failed: ${await response.text()}`);
    return new User(url, token);
  }

  /** The answer is left as bytes: parsing a large one would hold up the orders that this process is timing. */
  async send(path: string, body?: string | Buffer): Promise<Buffer> {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${this.token}` };
    const options = { method: body === undefined ? 'GET' : 'POST', headers, agent: false };
    const [status = 0, answer] = await new Promise<[number | undefined, Promise<Buffer>]>((resolve, reject) =>
      request(`${this.url}/api/v1${path}`, options, (reply) => resolve([reply.statusCode, buffer(reply)]))
        .on('error', reject)
        .end(body),
    );
    if (status >= 300) throw new Error(`${path} failed: ${(await answer).toString()}`);
    return answer;
  }

  async json<Answer>(path: string, body?: string | Buffer): Promise<Answer> {
    return JSON.parse((await this.send(path, body)).toString()) as Answer;
  }

  async createBattle(input: object): Promise<string> {
    return (await this.json<{ battle: { id: string } }>('/battles', JSON.stringify(input))).battle.id;
  }

  /** Runs one mutation, which must answer with this type. Returns its id. */
  async mutate(call: string, type: 'Club' | 'Competition' = 'Competition'): Promise<string> {
    const query = `mutation { answer: ${call} { ... on ${type} { id } ... on Failure { message } } }`;
    const body = JSON.stringify({ query });
    const { answer } = await post<{ answer: { id?: string; message?: string } }>(this.url, body, this.token);
    if (!answer.id) throw new Error(`${call} failed: ${answer.message}`);
    return answer.id;
  }
}
