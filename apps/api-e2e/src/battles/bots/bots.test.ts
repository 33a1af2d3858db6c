import { captureLog } from '@sandtable/server-platform/testing';
import { BOT, ENDLESS, eventTypes, ME, until } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { DUEL } from '@sandtable/test-kit/server';

const bots = [
  { name: 'hasty', choose: () => ({ type: 'Shoot' }) },
  { name: 'confused', choose: () => ({ type: 'Heal', side: 'red' }) },
];
const server = serverForSuite({ rulesets: [{ ...DUEL, bots }] });

async function against(input: object) {
  const guest = await server.guest();
  const { id, seats } = (await guest.create({ blue: ME, red: BOT, pace: 0, options: ENDLESS, ...input }))
    .battle;
  const stateAt = (seq: number) => until(() => guest.state(id).then((state) => state.seq >= seq && state));
  return { id, guest, seats, stateAt };
}

test("the game's first bot is the default, and it answers a move", async () => {
  const { id, guest, seats, stateAt } = await against({});
  expect(seats[1]).toEqual({ seat: 'red', holder: 'bot', name: 'hasty', mine: false });
  await guest.order(id, 'Shoot');
  expect((await stateAt(5)).waitingFor).toEqual(['blue']);
});

test('a bot allows a take-back and declines a draw', async () => {
  const { id, guest, stateAt } = await against({});
  await guest.order(id, 'Shoot');
  await stateAt(5);
  await guest.order(id, 'TakeBack');
  expect(await stateAt(7)).toMatchObject({ waitingFor: ['blue'], game: { blueHits: 0, redHits: 0 } });
  await guest.order(id, 'OfferDraw');
  await stateAt(9);
  expect((await eventTypes(guest, id)).slice(6)).toEqual([
    'TakeBackRequested',
    'TakenBack',
    'DrawOffered',
    'DrawDeclined',
  ]);
});

test('taken back to its own turn, a bot keeps its pace ten times over before it plays again', async () => {
  const { id, guest, stateAt } = await against({ pace: 50 });
  for (const seq of [5, 7]) {
    await guest.order(id, 'Shoot');
    await stateAt(seq);
  }
  await guest.order(id, { type: 'TakeBack', toSeq: 4 });
  const again = await stateAt(10);
  expect(again.at - (await guest.state(id, 'at=9')).at).toBeGreaterThanOrEqual(500);
});

test('with typed dice, a bot leaves its rolls to the server', async () => {
  const { id, guest, stateAt } = await against({ dice: 'typed' });
  await guest.order(id, 'Shoot', { answers: [{ replies: [{ field: 'dice', faces: [6, 6] }] }] });
  expect((await stateAt(6)).waitingFor).toEqual(['blue']);
  const { node } = (await guest.get(`/battles/${id}/timeline?after=4&first=1`)).body.edges[0];
  expect(node.events[0].event).toMatchObject({
    type: 'Shot',
    roll: { faces: [6, 6] },
    save: { side: 'red' },
  });
});

test("a faulty bot's refused order is logged, and the battle goes on", async () => {
  const logged = captureLog();
  const { id, guest } = await against({ red: { holder: 'bot', bot: 'confused' } });
  await guest.order(id, 'Shoot');
  await until(async () => (await guest.state(id)).waitingFor[0] === 'blue');
  expect(logged.stop()).toContain("The confused bot's Heal was refused");
});

test('two bots play to the end while their creator watches as a spectator', async () => {
  const { id, guest } = await against({ blue: BOT, options: [] });
  await until(async () => (await guest.state(id)).phase === 'closed');
  const { node } = (await guest.get('/battles')).body.edges[0];
  expect(node).toMatchObject({
    mySeats: [],
    createdByMe: true,
    phase: 'closed',
    result: { reason: 'More hits.' },
  });
});
