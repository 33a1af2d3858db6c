import { ENDLESS, eventTypes, GIVE_ORDER, INVITED, ME } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';

const server = serverForSuite();

test('in GraphQL each expected failure is a typed result, and stores nothing', async () => {
  const { id, blue, red } = await server.battle({ table: 'real' });
  const give = (client: typeof blue, input: object, battle = id) =>
    client.ask(GIVE_ORDER, {
      id: battle,
      input: { order: { duelShoot: {} }, idempotencyKey: 'k', ...input },
    });

  expect(await give(red, {})).toEqual({
    __typename: 'Refused',
    code: 'not-your-turn',
    rule: 'duel#turns',
    message: 'Refused: not-your-turn.',
  });
  expect(await give(red, { seat: 'blue' })).toEqual({ __typename: 'Forbidden', code: 'not-your-seat' });
  expect(await give(blue, { expectedSeq: 2 })).toEqual({
    __typename: 'Conflict',
    code: 'stale-order',
    seq: 3,
  });
  expect(await give(blue, {}, 'none')).toEqual({ __typename: 'NotFound' });
  expect(await give(blue, {})).toEqual({
    __typename: 'AnswerNeeded',
    question: { fields: [{ name: 'sight' }] },
  });

  const answers = [{ replies: [{ field: 'sight', yes: true, faces: null }] }];
  expect(await give(blue, { answers, seat: null })).toEqual({
    __typename: 'OrderAccepted',
    entry: { seq: 4 },
  });
});

test('in REST each is a problem', async () => {
  const { id, blue, red } = await server.battle({ table: 'real' });
  const refused = await red.order(id, 'Shoot');
  expect(refused.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(refused.body).toEqual({
    ...{ type: 'about:blank', title: 'Unprocessable Entity', status: 422, detail: 'Refused: not-your-turn.' },
    ...{ kind: 'Refused', code: 'not-your-turn', rule: 'duel#turns' },
  });
  expect((await blue.order(id, 'Shoot')).body).toMatchObject({
    status: 422,
    kind: 'AnswerNeeded',
    question: { title: 'The shot' },
  });
  expect((await blue.state(id)).seq).toBe(3);
});

test.each([
  [{ type: 'Dance' }, 'order.type'],
  [{ type: 'ClaimSeat', person: 'me', contribution: '' }, 'order.type'],
  [{ type: 'TimeOut' }, 'order.type'],
  [{ type: 'Aim', twice: true }, 'order.twice'],
  [{ type: 'AnswerDraw' }, 'order.accept'],
  [{ type: 'Answer', replies: [{ field: 'a\0' }] }, 'order.replies[0].field'],
  [{ type: 'Answer', replies: [{ field: '\ud800' }] }, 'order.replies[0].field'],
  [[], 'order'],
])('REST answers %j with a 400 that names %s', async (order, field) => {
  const { id, blue } = await server.battle();
  const { status, body } = await blue.order(id, order);
  expect([status, body.mistakes[0].field]).toEqual([400, field]);
  expect((await blue.state(id)).seq).toBe(3);
});

test.each([
  [{ takeBack: { toSeq: 0 } }, 'order.toSeq'],
  [{ takeBack: { toSeq: 'two' } }, 'order.takeBack.toSeq'],
  [{ duelAim: { type: 'Shoot' } }, 'order.type'],
  [{ duelAim: {}, duelShoot: {} }, 'Exactly one key'],
])('GraphQL answers %j with a 400 that says %s', async (order, words) => {
  const { id, blue } = await server.battle();
  const { status, body } = await blue.graphql(GIVE_ORDER, { id, input: { order, idempotencyKey: 'k' } });
  expect(status).toBe(400);
  expect(body.errors[0].message).toContain(words);
  expect(body.errors[0].extensions.stacktrace).toBeUndefined();
});

test("typed dice suspend an order for the other side's roll", async () => {
  const { id, blue, red } = await server.battle({ dice: 'typed' });
  const asked = await blue.order(id, 'Shoot', { answers: [{ replies: [{ field: 'dice', faces: [6, 5] }] }] });
  expect(asked.body.state.waitingFor).toEqual(['red']);
  await server.restart();
  const { body } = await red.order(id, { type: 'Answer', replies: [{ field: 'dice', faces: [1, 4] }] });
  expect(body.entry.declared).toBe(true);
  expect(body.state.game.redHits).toBe(1);
});

test('on a shared screen the reader and the orders follow the side to act', async () => {
  const guest = await server.guest();
  const { id } = (await guest.create({ blue: ME, red: ME, options: ENDLESS })).battle;
  await guest.order(id, 'Shoot');
  expect((await guest.order(id, 'Aim')).body.entry.seat).toBe('red');
  expect(await guest.state(id)).toMatchObject({ viewer: 'red', game: { aim: 1 } });
  expect(await guest.state(id, 'viewer=blue')).toMatchObject({ viewer: 'blue', game: { aim: null } });
});

test('an umpire sees all, must give a reason, and the reason stays out of the log', async () => {
  const { id, blue, red, invitations } = await server.battle({ umpire: INVITED });
  const umpire = await server.guest();
  await umpire.post(`/invitations/${invitations[1].token}/claim`);
  await blue.order(id, 'Aim');
  expect((await umpire.state(id)).game.aim).toBe(1);

  const heal = { type: 'Heal', side: 'red' };
  expect((await umpire.order(id, heal)).body.mistakes[0].field).toBe('reason');
  expect((await red.order(id, heal)).body.code).toBe('umpire-only');
  expect((await umpire.order(id, heal, { reason: 'A cocked die.' })).status).toBe(201);
  expect((await red.get(`/battles/${id}/timeline?last=1`)).body.edges[0].node.reason).toBe('A cocked die.');
  expect(JSON.stringify(await server.storedEntries(id))).not.toContain('cocked');
});

test('a secret order shows as an empty entry until the battle closes', async () => {
  const { id, blue, red } = await server.battle();
  await blue.order(id, 'Aim');
  expect(await eventTypes(red, id)).not.toContain('Aimed');
  expect((await red.state(id, 'at=4')).game.aim).toBeNull();
  await red.order(id, 'Concede');
  expect(await eventTypes(red, id)).toContain('Aimed');
  expect((await red.state(id, 'at=4')).game.aim).toBe(1);
  expect((await red.get(`/battles/${id}/state?at=7`)).status).toBe(404);
});
