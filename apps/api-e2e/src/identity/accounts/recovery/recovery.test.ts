import type { Client } from '@sandtable/test-kit';
import {
  confirmBy,
  linkIn,
  newAddress,
  serverWithMail,
  setEmail,
} from '../../../notifications/channels/testing/mail';
import { sent } from '../../../notifications/inbox/testing/inbox';
import { FAILURE, newBrowser, newUsername, outcomeOf, PASSWORD, signedUp, signIn } from '../testing/browser';

const { mail, server } = serverWithMail();
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const NEW = 'another sample phrase';
const optionsOf = (client: Client) =>
  client.ask('{ myRecoveryOptions { email unconfirmedEmail codesLeft } }');
const isSignedIn = async (client: Client) => (await client.ask('{ myAccount { id } }')) !== null;
beforeEach(() => sql('DELETE FROM throttle'));

describe('recovery codes', () => {
  async function withCodes() {
    const [owner, username] = [await newBrowser(server), newUsername()];
    const { newRecoveryCodes: codes } = await owner.mutate(
      `signUp(input: { username: "${username}", password: "${PASSWORD}" })`,
      '... on Account { newRecoveryCodes }',
    );
    const recover = async (code: string, browser?: Client, name = username) =>
      outcomeOf(
        browser ?? (await newBrowser(server)),
        `recoverAccount(username: "${name}", code: "${code}", password: "${NEW}")`,
      );
    return { owner, username, codes, recover };
  }

  test('are shown once, stored hashed, work once however they are typed, and end other sessions', async () => {
    const { owner, username, codes, recover } = await withCodes();
    expect(new Set(codes).size).toBe(8);
    expect(await owner.ask('{ myAccount { newRecoveryCodes } }')).toEqual({ newRecoveryCodes: null });
    const stored = JSON.stringify([await sql('SELECT * FROM account'), await sql('SELECT * FROM ending')]);
    expect(stored.replaceAll('-', '')).not.toContain(codes[0].replaceAll('-', ''));

    const phone = await newBrowser(server);
    expect(await recover(codes[0].toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O'), phone)).toBe('ok');
    expect([await isSignedIn(owner), (await optionsOf(phone)).codesLeft]).toEqual([false, 7]);
    expect((await signIn(owner, username, { password: NEW })).username).toBe(username);
    expect(await recover(codes[0])).toBe('wrong-code');
    expect((await Promise.all([recover(codes[1]), recover(codes[1])])).sort()).toEqual(['ok', 'wrong-code']);
  });

  test('are replaced on request and by a new password, and open no other account', async () => {
    const [{ owner, codes, recover }, other] = [await withCodes(), await withCodes()];
    await expect(owner.mutate('renewRecoveryCodes(password: "wrong")')).rejects.toThrow(
      'not your current password',
    );
    const renewed = await owner.mutate(
      `renewRecoveryCodes(password: "${PASSWORD}")`,
      '... on RecoveryCodes { codes }',
    );
    const { newRecoveryCodes } = await owner.mutate(
      `changePassword(current: "${PASSWORD}", password: "${PASSWORD}")`,
      '... on Account { newRecoveryCodes }',
    );
    for (const code of [codes[0], renewed.codes[0], other.codes[0]])
      expect(await recover(code)).toBe('wrong-code');
    expect(await recover(newRecoveryCodes[0])).toBe('ok');
  });

  test('guesses are limited, alike for a name that nobody has, and apart from guesses at the password', async () => {
    const [guessed, forgetful] = [await withCodes(), await withCodes()];
    const browser = await newBrowser(server);
    for (const name of [guessed.username, newUsername()]) {
      for (let guess = 0; guess < 10; guess++)
        expect(await guessed.recover('wrong', browser, name)).toBe('wrong-code');
      expect(await guessed.recover(guessed.codes[0], browser, name)).toBe('too-many-guesses');
    }
    for (let guess = 0; guess < 11; guess++) await signIn(browser, forgetful.username, { password: 'wrong' });
    expect(await forgetful.recover(forgetful.codes[0])).toBe('ok');
  });
});

describe('email', () => {
  const ask = (email: string) =>
    server.client().ask(`mutation { requestPasswordReset(email: "${email}") { ${FAILURE} } }`);
  const tokenTo = async (address: string) => linkIn(await mail.next(address)).pathname.split('/')[2];
  const reset = async (token?: string) =>
    outcomeOf(await newBrowser(server), `resetPassword(token: "${token}", password: "${NEW}")`);

  test('an address takes the password, and counts once its latest link is followed in time', async () => {
    const [owner, first, second] = [await signedUp(server), newAddress(), newAddress()];
    expect(await setEmail(owner, first, 'wrong')).toBe('wrong-password');
    await expect(setEmail(owner, `${first}\r\nBcc: ${second}`)).rejects.toThrow('Give one address');
    await setEmail(owner, first);
    const replaced = await mail.next(first);
    expect(replaced.text).not.toContain(owner.username);
    await setEmail(owner, second);
    const late = await mail.next(second);
    await sql('UPDATE account SET confirmation_expires_at = now()');
    expect([await confirmBy(owner, replaced), await confirmBy(owner, late)]).toEqual([
      'not-found',
      'not-found',
    ]);
    await ask(second);
    await sent(server);
    expect(mail.mailbox(second)).toEqual([]);

    await mail.addressFor(owner, second);
    expect(await optionsOf(owner)).toMatchObject({ email: second, unconfirmedEmail: null });
    expect((await owner.get('/me/data')).body.person.email).toBe(second);
    await owner.mutate(`eraseMe(password: "${PASSWORD}")`);
    expect(JSON.stringify(await sql('SELECT * FROM ending'))).not.toContain(second);
  });

  test('a reset link works once, within the hour, and ends other sessions', async () => {
    const owner = await signedUp(server);
    const address = await mail.addressFor(owner);
    await ask(address.toUpperCase());
    const late = await tokenTo(address);
    await sql(
      `UPDATE one_time_link SET expires_at = expires_at - interval '1 hour' WHERE account_id = $1`,
      owner.guestId,
    );
    expect([await reset(late), await isSignedIn(owner)]).toEqual(['not-found', true]);
    await sent(server);
    await ask(address);
    const token = await tokenTo(address);
    expect([await reset(token), await reset(token), await isSignedIn(owner)]).toEqual([
      'ok',
      'not-found',
      false,
    ]);
  });

  test('a link to an address that has since been removed is dead', async () => {
    const owner = await signedUp(server);
    const address = await mail.addressFor(owner);
    await ask(address);
    const token = await tokenTo(address);
    await owner.mutate(`removeEmail(password: "${PASSWORD}")`);
    expect(await reset(token)).toBe('not-found');
  });

  test('a known and an unknown address get the same answers, up to the same limit', async () => {
    const addresses = [await mail.addressFor(await signedUp(server)), newAddress()];
    const answers = [];
    for (const address of addresses)
      answers.push([await ask(address), await ask(address), await ask(address), await ask(address)]);
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0]!.map(({ code }) => code)).toEqual([undefined, undefined, undefined, 'too-many-emails']);
  });

  test("a stranger's mailbox gets five confirmations a day, however it is spelt", async () => {
    const outcomes = [];
    for (let tag = 0; tag < 6; tag++)
      outcomes.push(await setEmail(await signedUp(server), `Sample+${tag}@club.test`));
    expect(outcomes).toEqual([...Array(5).fill('ok'), 'too-many-emails']);
  });

  test('a server with no mail says so', async () => {
    await server.restart({ smtpUrl: undefined });
    expect([await server.client().ask('{ server { sendsEmail } }'), (await ask(newAddress())).code]).toEqual([
      { sendsEmail: false },
      'no-mail',
    ]);
  });
});
