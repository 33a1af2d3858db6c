import { faultIn, outcomeOf } from './verdict';

const reply = (status: number, body?: object) => ({ status, body, text: JSON.stringify(body) ?? '' });
const error = (fields: object) => ({ errors: [{ message: 'Sample', ...fields }] });

test.each([
  ['no answer', reply(0)],
  ['a 500', reply(500, { code: 'internal' })],
  ['a 503', reply(503)],
  ["Sandtable's own code inside a 200", reply(200, error({ extensions: { code: 'internal' } }))],
  ["Apollo's code inside a 200", reply(200, error({ extensions: { code: 'INTERNAL_SERVER_ERROR' } }))],
  ['a result that the schema rejects, on a socket', reply(200, error({ path: ['battle', 'seq'] }))],
  ["the engine's words in a 400", reply(400, error({ message: 'Maximum call stack size exceeded' }))],
])('%s is a fault', (_what, planted) => {
  expect(faultIn(planted)).toBeDefined();
});

test.each([
  ['accepted', reply(201, { id: 'sample' })],
  ['accepted', reply(200, { data: { giveOrder: { __typename: 'OrderAccepted' } } })],
  ['accepted', reply(200, { data: { a: { __typename: 'NotFound' }, b: { __typename: 'Club' } } })],
  ['refused', reply(422, { kind: 'Refused' })],
  ['refused', reply(200, { data: { giveOrder: { __typename: 'Refused' } } })],
  ['refused', reply(200, { saved: false, problem: null, problems: 2 })],
  ['malformed', reply(413)],
  ['malformed', reply(200, error({ path: ['giveOrder'], extensions: { code: 'malformed' } }))],
  ['rate-limited', reply(429)],
  ['rate-limited', reply(400, error({ extensions: { code: 'rate-limit' } }))],
])('an answer that is %s is no fault (%#)', (outcome, answer) => {
  expect([outcomeOf(answer), faultIn(answer)]).toEqual([outcome, undefined]);
});
