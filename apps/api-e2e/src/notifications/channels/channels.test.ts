import { backUp, restore } from '@sandtable/api/backups';
import { BOT, ENDLESS, LOOPBACK, ME, until } from '@sandtable/test-kit';
import { newAccount, newClub } from '@sandtable/test-kit/server';
import { join } from 'node:path';
import { TestEvent } from '../../competitions/testing/event';
import { linkFrom, newBrowser, PASSWORD, signedUp, signIn } from '../../identity/accounts/testing/browser';
import { duelOf, filed, following, inboxOf, QUICK, sent } from '../inbox/testing/inbox';
import { linkIn, newAddress, serverWithMail, setEmail } from './testing/mail';
import { newSubscriber, pushServiceForSuite, SUBSCRIBE } from './testing/push';

const phoneOf = pushServiceForSuite();
const HOUR = 3_600_000;
const { mail, server } = serverWithMail({ webhookNetworks: [LOOPBACK] });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);
const rival = (name = 'Red') => newAccount(server, name);

/** Blue, with a phone and a mailbox. */
async function player() {
  const blue = await signedUp(server, { name: 'Blue' });
  return { blue, address: await mail.addressFor(blue), phone: await phoneOf(blue) };
}

function unsubscribePathIn({ headerLines }: Awaited<ReturnType<typeof mail.next>>): string {
  const { line } = headerLines.find(({ key }) => key === 'list-unsubscribe')!;
  return /<https:\/\/club\.test(\/unsubscribe\/[\w-]+)>$/.exec(line)![1]!;
}

test('a turn is pushed and mailed once, with links to the public address', async () => {
  const { blue, address, phone } = await player();
  const red = await rival();
  red.headers = { host: 'elsewhere.test' };
  const id = await duelOf(blue, red);
  await sent(server);
  expect(phone.messages()).toMatchObject([{ title: 'Your turn against Red', path: `/battles/${id}` }]);
  expect(mail.mailbox(address)).toMatchObject([
    { subject: 'Your turn against Red', from: { value: [{ address: 'sandtable@club.test' }] }, html: false },
  ]);
  expect(linkIn(await mail.next(address)).href).toBe(`https://club.test/battles/${id}`);

  // By default an ending is pushed, and not mailed.
  await red.order(id, 'Concede');
  await sent(server);
  expect([phone.messages()[1].title, mail.mailbox(address)]).toEqual(['You won against Red', []]);
});

test('nothing goes to an unconfirmed address, of a kind that is turned off, or about a bot', async () => {
  const blue = await signedUp(server);
  const [address, phone] = [newAddress(), await phoneOf(blue)];
  await setEmail(blue, address);
  await mail.next(address);
  const { battle } = await blue.create({ blue: ME, red: BOT, options: ENDLESS });
  await blue.order(battle.id, 'Shoot');
  await until(async () => (await inboxOf(server, blue)).length > 0);
  await sent(server);
  await blue.mutate('setNotificationChoice(kind: yourTurn, channel: push, on: false)');
  await duelOf(blue, await rival());
  await sent(server);
  expect([phone.heard, mail.mailbox(address), (await inboxOf(server, blue)).length]).toEqual([[], [], 2]);
});

test("users' text stays text in a mail, and the longest fits a push", async () => {
  const { blue, address, phone } = await player();
  const club = await newClub(server);
  await blue.mutate(`useLink(token: "${await linkFrom(club.owner, `inviteToClub(club: "${club.id}")`)}")`);
  const name = '=?utf-8?b?SGk=?= <b>Cüp</b>, Bcc: x@club.test';
  const event = await TestEvent.open(server, club, '', { name });
  await event.do('enterCompetition', {}, blue);
  const lines = ['One', '.', 'Bcc: y@club.test', 'Unsubscribe: https://elsewhere.test', '🎲'.repeat(200)];
  await event.do('postAnnouncement', { text: lines.join('\r\n') });
  await sent(server);
  const { subject, text, headers, html } = await mail.next(address);
  expect([subject, headers.has('bcc'), html]).toEqual([`Announcement for ${name}`, false, false]);
  expect(text).toContain(lines.map((line) => `  ${line}`).join('\n'));
  expect(phone.messages()).toMatchObject([{ body: expect.stringContaining('One . Bcc') }]);
  expect(phone.heard[0]!.body.length).toBeLessThanOrEqual(4096);
});

test('one click unsubscribes, and opening the link does not', async () => {
  const { blue, address } = await player();
  const [red, stranger] = [await rival(), server.client()];
  await duelOf(blue, red);
  const first = await mail.next(address);
  expect(first.headerLines.map(({ line }) => line)).toContain(
    'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
  );
  const path = unsubscribePathIn(first);
  await stranger.send('GET', path);
  await duelOf(blue, red);
  await mail.next(address);

  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const click = async (at: string) =>
    (await stranger.send('POST', at, 'List-Unsubscribe=One-Click', form)).status;
  expect([
    await click(`${path}x`),
    await click('/unsubscribe/%00'),
    await click(path),
    await click(path),
  ]).toEqual([404, 404, 200, 200]);
  await duelOf(blue, red);
  await sent(server);
  expect(mail.mailbox(address)).toEqual([]);

  await blue.mutate('setMailed(on: true)');
  await duelOf(blue, await rival('Green'));
  expect((await mail.next(address)).subject).toBe('Your turn against Green');
});

test('a subscription is refused if it is private or malformed, and ends when it is gone or signs out', async () => {
  const { blue, phone } = await player();
  const { input } = newSubscriber('https://private.test/');
  const malformed = await blue.graphql(SUBSCRIBE, { input: { ...input, p256dh: `BA${'A'.repeat(85)}` } });
  expect(malformed.text).toContain('P-256');

  phone.answer = (response) => response.writeHead(410).end();
  const other = await newBrowser(server);
  await signIn(other, blue.username);
  const signedOut = await phoneOf(other);
  await other.mutate('signOut');
  for (let times = 0; times < 2; times++) {
    await duelOf(blue, await rival());
    await sent(server);
  }
  expect([phone.heard.length, signedOut.heard.length]).toEqual([1, 0]);

  await server.restart({ webhookNetworks: [] });
  expect(await blue.ask(SUBSCRIBE, { input: phone.input })).toEqual({ code: 'private-destination' });
  await server.restart({ webhookNetworks: [LOOPBACK] });
});

test('a receiver that hangs holds nobody up, and neither that, a refusal nor a restart loses anything', async () => {
  const [stuck, other] = [await player(), await player()];
  mail.troubles.set(stuck.address, ['hang', 'refuse']);
  const statuses = [undefined, 503, 201];
  stuck.phone.answer = (response) =>
    [statuses.shift()].map((status) => status && response.writeHead(status).end());
  const red = await rival();
  await duelOf(stuck.blue, red);
  await until(() => stuck.phone.heard.length === 1 && mail.troubles.get(stuck.address)!.length === 1);

  await duelOf(other.blue, red);
  await mail.next(other.address);
  await until(() => other.phone.heard.length === 1);
  expect([stuck.phone.heard.length, mail.mailbox(stuck.address)]).toEqual([1, []]);

  await server.restart();
  await sent(server);
  expect([statuses, stuck.phone.messages().at(-1).title]).toEqual([[], 'Your turn against Red']);
  expect(mail.mailbox(stuck.address)).toMatchObject([{ subject: 'Your turn against Red' }]);
});

test('mail to a mailbox that does not exist is not tried again', async () => {
  const { blue, address } = await player();
  mail.troubles.set(address, ['unknown']);
  await duelOf(blue, await rival());
  await sent(server);
  expect([mail.troubles.get(address), mail.mailbox(address)]).toEqual([[], []]);
});

describe('while notifications are being gathered', () => {
  beforeAll(() =>
    server.restart({ inboxTimes: { ...QUICK.inboxTimes, gatherMs: { push: HOUR, email: HOUR } } }),
  );

  async function passTwoHours(): Promise<void> {
    await filed(server);
    await sql(`UPDATE notification SET created_at = created_at - interval '2 hours'`);
    await sql(
      `UPDATE notification_route SET due_at = due_at - interval '2 hours', since = since - interval '2 hours'`,
    );
    await sent(server);
  }

  test('a burst is one message, without what has been moved on, read or watched', async () => {
    const { blue, address, phone } = await player();
    const ids: Record<string, string> = {};
    for (const name of ['Moved', 'Begun', 'Read', 'Watched', 'One', 'Two'])
      ids[name] = await duelOf(blue, await rival(name));
    await blue.order(ids['Moved']!, 'Shoot');
    await blue.order(ids['Begun']!, 'Aim');
    const read = (await inboxOf(server, blue)).find(({ battleId }) => battleId === ids['Read']);
    await blue.mutate(`markNotificationsRead(ids: ["${read.id}"])`);
    const watching = following(blue, ids['Watched']);
    await until(() => watching.items.length > 0);
    watching.stop();
    expect([phone.heard, mail.mailbox(address)]).toEqual([[], []]);

    await passTwoHours();
    const title = 'Your turn against One, and 1 more';
    expect(phone.messages()).toMatchObject([{ title, body: 'Your turn against Two', path: '/inbox' }]);
    expect(mail.mailbox(address)).toMatchObject([
      { subject: title, text: expect.stringContaining(ids['Two']!) },
    ]);
  });

  test('a restored backup resends nothing, and keeps an unsubscribe and a spent code', async () => {
    const [told, leaver] = [await player(), await player()];
    const { codes } = await leaver.blue.mutate(
      `renewRecoveryCodes(password: "${PASSWORD}")`,
      '... on RecoveryCodes { codes }',
    );
    const recover = async () =>
      (await newBrowser(server)).mutate(
        `recoverAccount(username: "${leaver.blue.username}", code: "${codes[0]}", password: "${PASSWORD}")`,
      );
    for (const { blue } of [told, leaver]) await duelOf(blue, await rival());
    await filed(server);
    const file = join(server.options.dataDir, 'sample.backup');
    const place = { dataDir: server.options.dataDir, databaseUrl: server.options.databaseUrl };
    await server.stop();
    await backUp(file, place);
    await server.start();

    await passTwoHours();
    await mail.next(told.address);
    await server.client().send('POST', unsubscribePathIn(await mail.next(leaver.address)));
    await recover();
    await server.stop();
    await restore(file, { ...place, force: true });
    await server.start();

    await expect(recover()).rejects.toThrow('has been used');
    for (const { blue } of [told, leaver]) {
      await signIn(blue, blue.username);
      await duelOf(blue, await rival('Green'));
    }
    await passTwoHours();
    expect(mail.mailbox(told.address).map(({ subject }) => subject)).toEqual(['Your turn against Green']);
    expect([mail.mailbox(leaver.address), (await inboxOf(server, told.blue)).length]).toEqual([[], 2]);
  });
});
