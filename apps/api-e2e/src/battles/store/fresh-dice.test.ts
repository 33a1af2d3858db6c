import { backUp, restore } from '@sandtable/api/backups';
import { verify } from '@sandtable/battle';
import { ENDLESS, eventTypes, INVITED, ME } from '@sandtable/test-kit';
import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';
import { join } from 'node:path';

jest.setTimeout(120_000);
const server = serverForSuite();
const file = join(temporaryDirectory(), 'backup');
const HOUR = 3_600_000;

async function restoreBackup(): Promise<void> {
  await server.stop();
  await restore(file, { ...server.options, force: true });
  await server.start();
}

test('each restore gives live battles fresh dice and their time back, ends offers of seats, and they verify', async () => {
  const { id, key, blue, red } = await server.battle({
    options: ENDLESS,
    clock: { seconds: 600, increment: 0 },
  });
  const offer = (await blue.post(`/battles/${id}/seats/red/offer`)).body;
  const unbegun = await blue.create({ blue: ME, red: INVITED });
  const over = await server.battle();
  await over.red.order(over.id, 'Concede');
  const closedLog = await server.storedEntries(over.id);
  await server.stop();
  await backUp(file, server.options);
  await server.start();

  async function playOut(): Promise<string> {
    for (let shot = 0; shot < 12; shot++) await (shot % 2 ? red : blue).order(id, 'Shoot');
    await red.order(id, 'Concede');
    const entries = await server.storedEntries(id);
    expect(verify([DUEL], entries)).toMatchObject({ ok: true, result: { reason: 'Red conceded.' } });
    return entries.flatMap(({ draws }) => draws.flatMap(({ faces }) => faces)).join('');
  }
  const rolls = [await playOut()];
  const now = Date.now.bind(Date);
  const later = jest.spyOn(Date, 'now').mockImplementation(() => now() + HOUR);
  for (let restores = 0; restores < 2; restores++) {
    await restoreBackup();
    for (const side of [blue, red]) expect((await eventTypes(side, id)).at(-1)).toBe('Restored');
    expect((await red.state(id)).seatOffers).toEqual([]);
    expect((await red.get(`/battles/${id}`)).body.mySeatOnOffer).toBe(false);
    expect((await blue.get(`/invitations/${offer.token}`)).status).toBe(404);
    expect((await blue.state(id)).timeLeft.blue).toBeGreaterThan(500_000);
    expect(
      await server.database.manager.query('SELECT FROM battle WHERE due_at < $1', [new Date(Date.now())]),
    ).toEqual([]);
    rolls.push(await playOut());
  }
  expect(new Set(rolls).size).toBe(3);
  expect((await server.client().get(`/battles/${id}?key=${key}`)).status).toBe(200);
  expect(await server.storedEntries(over.id)).toEqual(closedLog);

  const imported = await blue.send('POST', '/api/v1/imports', (await blue.get(`/battles/${id}/file`)).text);
  expect(imported.body.battle.verification.level).toBe('verified');
  expect((await blue.get(`/battles/${imported.body.battle.id}/review`)).status).toBe(200);

  await red.post(`/invitations/${unbegun.invitations[0].token}/claim`);
  for (const order of ['Shoot', 'Concede']) await blue.order(unbegun.battle.id, order);
  expect(verify([DUEL], await server.storedEntries(unbegun.battle.id))).toMatchObject({
    ok: true,
    restores: 1,
  });
  later.mockRestore();
});
