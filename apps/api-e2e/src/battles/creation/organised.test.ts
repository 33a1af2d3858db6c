import { standardSetup } from '@sandtable/battle';
import { NestFactory } from '@nestjs/core';
import type { INestApplication } from '@nestjs/common';
import { BattleOpening, BattleStore, Referee, Reservations, Timekeeper } from '@sandtable/server-battles';
import type { Opening, Seating } from '@sandtable/server-battles/testing';
import { eventTypes, until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL, newAccount, newClub, type Person } from '@sandtable/test-kit/server';

let creating: jest.SpyInstance;
beforeAll(() => void (creating = jest.spyOn(NestFactory, 'create')));
const server = serverForSuite();
const setup = { ...standardSetup(DUEL, DUEL.scenarios[0]!), clock: { seconds: 600, increment: 0 } };
let app: INestApplication;
let [blue, red, organiser]: Person[] = [];

beforeAll(async () => {
  app = await creating.mock.results[0]!.value;
  [blue, red, organiser] = await Promise.all(
    ['Blue', 'Red', 'Organiser'].map((name) => newAccount(server, `Sample ${name}`)),
  );
});

const reserved = (person?: Person) => ({ holder: 'reserved', guestId: person?.guestId ?? null }) as const;
const opening = (seating: Seating): Opening => ({
  ruleset: DUEL,
  setup,
  seating,
  creatorId: organiser!.guestId,
});
const take = (person: Person | undefined, id: string) => person!.post(`/battles/${id}/reserved-seat`);

async function open(
  seating: Seating = { blue: reserved(blue), red: reserved(red) },
  more: Partial<Opening> = {},
): Promise<string> {
  const { record } = await server.database.manager.transaction((manager) =>
    app.get(BattleOpening).open(manager, { ...opening(seating), ...more }),
  );
  return record.id;
}

test('the clocks wait until both players have taken their seats, and the creator learns no secret', async () => {
  const id = await open();
  expect((await take(organiser, id)).status).toBe(403);
  const [first, again] = await Promise.all([take(blue, id), take(blue, id)]);
  for (const { body } of [first, again])
    expect(body).toMatchObject({
      seq: 2,
      phase: 'seating',
      seats: [{ holder: 'person' }, { holder: 'reserved' }],
    });
  expect((await app.get(BattleStore).find(id))?.dueAt).toBeNull();

  await take(red, id);
  expect(await red!.state(id)).toMatchObject({ phase: 'playing', timeLeft: { blue: 600_000 } });
  await blue!.order(id, 'Aim');
  expect((await organiser!.state(id)).game.aim).toBeNull();
  expect((await organiser!.get(`/battles/${id}/state?viewer=blue`)).status).toBe(403);
});

test('a battle is undone with the transaction that opened it', async () => {
  let id = '';
  const failing = server.database.manager.transaction(async (manager) => {
    ({ id } = (
      await app.get(BattleOpening).open(manager, opening({ blue: reserved(), red: reserved() }))
    ).record);
    throw new Error('The round could not be published.');
  });
  await expect(failing).rejects.toThrow('published');
  expect(await app.get(BattleStore).findMany([id])).toEqual([]);
});

test('an open seat is given to a guest later, and passes to their new phone by an entry', async () => {
  const id = await open({ blue: reserved(), red: { holder: 'bot' } });
  const reservations = app.get(Reservations);
  await reservations.seat(id, 'blue', red!.guestId);
  await reservations.seat(id, 'blue', blue!.guestId);
  expect([(await red!.order(id, 'Aim')).status, (await blue!.order(id, 'Aim')).status]).toEqual([403, 201]);
  await reservations.seat(id, 'blue', blue!.guestId);
  expect((await eventTypes(blue!, id)).filter((type) => type === 'SeatPassed')).toHaveLength(1);
  expect(await reservations.seat(id, 'red', red!.guestId)).toMatchObject({ kind: 'NotFound' });
});

test('bots start by themselves', async () => {
  const id = await open({ blue: { holder: 'bot' }, red: { holder: 'bot' } }, { pace: 0 });
  expect(await until(async () => (await app.get(BattleStore).endingsOf([id]))[0])).toMatchObject({
    battleId: id,
  });
});

test('time is called, the players see it, and the ending is announced once', async () => {
  const id = await open();
  await Promise.all([take(blue, id), take(red, id)]);
  const heard: unknown[] = [];
  app.get(Referee).endings.on('closed', (ending) => ending.battleId === id && heard.push(ending));
  const timekeeper = app.get(Timekeeper);

  expect(await timekeeper.callTime(id, 'afterTurn')).toEqual({ closed: false });
  expect([(await red!.state(id)).lastTurn, (await red!.get(`/battles/${id}`)).body.lastTurn]).toEqual([1, 1]);
  expect(await timekeeper.callTime(id, 'now')).toEqual({ closed: true });
  expect(await timekeeper.callTime(id, 'now')).toMatchObject({ code: 'battle-closed' });
  const { hash, result } = await red!.state(id);
  expect(heard).toEqual([{ battleId: id, result, finalHash: hash }]);
  expect(await app.get(BattleStore).endingsOf([id, await open()])).toEqual(heard);
});

test("a club's battles are listed by their visibility, and one's own always", async () => {
  const { id: clubId } = await newClub(server);
  const store = app.get(BattleStore);
  const [hidden, shown] = [await open(undefined, { clubId }), await open()];
  await store.share(shown, { clubId, visibility: 'club' }, server.database.manager);
  const listed = async (guestId: string | null) =>
    (await store.ofClub(clubId, ['club', 'public'], guestId, undefined, 10)).map(({ id }) => id);
  expect([await listed(null), await listed(red!.guestId)]).toEqual([[shown], [shown, hidden]]);
});
