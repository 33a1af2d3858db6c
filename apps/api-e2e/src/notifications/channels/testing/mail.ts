import type { ServerOptions } from '@sandtable/api';
import { LOOPBACK, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { simpleParser, type ParsedMail } from 'mailparser';
import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { FAILURE, PASSWORD } from '../../../identity/accounts/testing/browser';
import { QUICK } from '../../inbox/testing/inbox';

const REFUSALS = {
  refuse: Object.assign(new Error('4.3.0 Try later'), { responseCode: 451 }),
  unknown: Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 }),
};

export const newAddress = (): string => `sample-${randomUUID().slice(0, 8)}@club.test`;

export function linkIn({ text }: ParsedMail): URL {
  return new URL(/^https?:\S+$/m.exec(text!)![0]);
}

export async function setEmail(client: Client, email: string, password = PASSWORD): Promise<string> {
  const { code } = await client.ask(
    `mutation ($email: String!, $password: String!) { setEmail(email: $email, password: $password) {
      ... on Forbidden { code } ... on Conflict { code } } }`,
    { email, password },
  );
  return code ?? 'ok';
}

export async function confirmBy(client: Client, mail: ParsedMail): Promise<string> {
  const { code } = await client.ask(
    `mutation { confirmEmail(token: "${linkIn(mail).hash.slice(1)}") { ${FAILURE} } }`,
  );
  return code ?? 'ok';
}

/** A mail server on loopback, which wants a password. */
function mailServerForSuite() {
  const delivered = new Map<string, ParsedMail[]>();
  const mailbox = (address: string): ParsedMail[] =>
    delivered.get(address) ?? delivered.set(address, []).get(address)!;
  /** What to do about a recipient, each time in turn. After that, accept. */
  const troubles = new Map<string, ('hang' | keyof typeof REFUSALS)[]>();
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const trouble = troubles.get(address)?.shift();
      if (trouble !== 'hang') done(trouble && REFUSALS[trouble]);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        for (const { address } of envelope.rcptTo) mailbox(address).push(mail);
        done();
      }, done);
    },
  });
  smtp.on('error', () => undefined);
  beforeAll(() => new Promise<void>((resolve) => smtp.listen(0, LOOPBACK, resolve)));
  afterAll(() => new Promise<void>((resolve) => smtp.close(resolve)));

  const next = (address: string): Promise<ParsedMail> =>
    until(() => mailbox(address).shift(), `mail to ${address}`);
  return {
    url: (): string => `smtp://sample:p%40ss@${LOOPBACK}:${(smtp.server.address() as AddressInfo).port}`,
    mailbox,
    troubles,
    next,
    /** Gives an account a confirmed address. */
    async addressFor(client: Client, address = newAddress()): Promise<string> {
      expect(await setEmail(client, address)).toBe('ok');
      expect(await confirmBy(client, await next(address))).toBe('ok');
      return address;
    },
  };
}

export function serverWithMail(options: Partial<ServerOptions> = {}) {
  const mail = mailServerForSuite();
  // Its port is known only once it is listening, and this hook runs before the server's own.
  beforeAll(() => void (server.options.smtpUrl = mail.url()));
  const server = serverForSuite({
    ...QUICK,
    publicUrl: 'https://club.test',
    rates: UNLIMITED_RATES,
    ...options,
  });
  return { mail, server };
}
