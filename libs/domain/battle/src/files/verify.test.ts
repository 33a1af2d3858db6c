import { saltFor } from '../log/chain';
import { asStored, duel, rehashed } from '../testing';
import { aim, allow, concede, dice, Duelling, SECRET, shoot, takeBack, typed } from '../testing/duelling';
import { finished } from '../support/steps';
import { verify, verifyInHalves, verifySteps } from './verify';

// 4 aims, 5 and 6 shoot, 7 asks, 8 takes back, 9 shoots, 10 concedes and 11 closes.
const honest = new Duelling().by('blue', aim, shoot).by('red', shoot, takeBack()).by('blue', allow);
honest.after(5).by('red', shoot, concede);

type Forgery = (entry: (seq: number) => any, entries: any[]) => unknown;

function forged(change: Forgery) {
  const entries = asStored(honest.entries);
  change((seq) => entries[seq - 1], entries);
  return entries;
}

const turn = (faces: number[]) => (faces[0] = (faces[0]! % 6) + 1);
const renumber = (entries: any[]) =>
  entries.forEach((entry, index) =>
    Object.assign(entry, { seq: index + 1, salt: saltFor(SECRET, index + 1) }),
  );

function inHalves(entries: any[]) {
  const { first, second } = verifyInHalves([duel], entries);
  return finished(first) ?? finished(second);
}

test('two halves verify an honest log as the whole does', () => {
  expect(inHalves(asStored(honest.entries))).toEqual(verify([duel], asStored(honest.entries)));
});

test('an honest log verifies, with its dice counted', () => {
  const rolled = honest.entries.flatMap(({ events }) =>
    events.flatMap((event: any) => (event.roll ? [...event.roll.faces, ...event.save.faces] : [])),
  );
  expect(verify([duel], asStored(honest.entries))).toMatchObject({
    ...{ ok: true, decisionsChecked: true, serverDice: rolled.length, declaredDice: 0 },
    ...{ battle: honest.battle, result: { winner: 'blue' } },
  });
});

test('declared dice are counted apart, and must still agree with the events', () => {
  const local = new Duelling({ dice: 'typed' });
  local.give('blue', shoot, [dice(6, 1)]);
  const entries = asStored(local.by('red', typed(2), concede).entries);
  expect(verify([duel], entries)).toMatchObject({ ok: true, serverDice: 0, declaredDice: 3 });
  entries[3]!.answers = [dice(5, 1)];
  expect(verify([duel], rehashed(entries))).toMatchObject({ ok: false, seq: 5 });
});

describe('a stored question', () => {
  function verifiedWith(change: (question: any) => unknown) {
    const local = new Duelling({ dice: 'typed' });
    local.give('blue', shoot, [dice(6, 1)]);
    const entries = asStored(local.by('red', typed(2), concede).entries);
    change((entries[3]!.events[0] as any).question);
    return verify([duel], rehashed(entries));
  }

  test.each<[string, (question: any) => unknown]>([
    ['title', (question) => (question.title = 'Roll to save')],
    ['hint', (question) => (question.hint = 'Use a dice tray.')],
    ['label', (question) => (question.fields[0].label = 'One die')],
    ['story', (question) => (question.story = [{ sentence: 'A hit.', instruction: null }])],
  ])('verifies with the %s that another release gave it', (_, change) => {
    expect(verifiedWith(change)).toMatchObject({ ok: true, decisionsChecked: true });
  });

  test.each<[string, (question: any) => unknown]>([
    ['another number of dice', (question) => question.fields[0].count++],
    ['another seat', (question) => (question.seat = 'blue')],
    ['a title that is not text', (question) => (question.title = { bold: true })],
    [
      'more than words in its story',
      (question) => (question.story = [{ sentence: '', instruction: null, x: 1 }]),
    ],
  ])('does not verify with %s', (_, change) => {
    expect(verifiedWith(change)).toMatchObject({ ok: false, seq: 4 });
  });
});

test('progress rises to the whole', () => {
  const shares = [...verifySteps([duel], honest.entries)];
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
});

describe.each<[string, number, string, Forgery]>([
  ['a die as drawn', 5, 'where the server rolled', (at) => turn(at(5).draws[0].faces)],
  ['a die as told', 5, 'what the rules make', (at) => turn(at(5).events[0].roll.faces)],
  [
    'a die in both places',
    5,
    'where the server rolled',
    (at) => [at(5).draws[0].faces, at(5).events[0].roll.faces].map(turn),
  ],
  ['a die that was taken back', 6, 'where the server rolled', (at) => turn(at(6).draws[0].faces)],
  ['a roll left out', 5, 'what the rules make', (at) => (at(5).draws = [])],
  ['an outcome', 9, 'what the rules make', (at) => at(9).events[0].hits++],
  ['an event by a field more', 9, 'what the rules make', (at) => (at(9).events[0].extra = null)],
  ['an event by a field less', 9, 'what the rules make', (at) => delete at(9).events[0].hits],
  ['the events by one more', 4, 'what the rules make', (at) => at(4).events.push(at(4).events[0])],
  ['a list to an object', 5, 'what the rules make', (at) => (at(5).waitingFor = { ...at(5).waitingFor })],
  ['an order', 4, 'what the rules make', (at) => (at(4).order = shoot)],
  ['an order made up', 4, 'malformed order', (at) => (at(4).order = { type: 'Win' })],
  ['a seat', 4, 'illegal order', (at) => (at(4).seat = 'red')],
  ['a consent', 8, 'illegal order', (at) => (at(8).seat = 'red')],
  ['whose turn it is', 5, 'what the rules make', (at) => (at(5).waitingFor = ['blue'])],
  ['a time set back', 10, 'what the rules make', (at) => (at(10).at = 1)],
  ['a salt', 7, 'has a salt', (at) => (at(7).salt = at(6).salt)],
  ['the winner', 11, 'what the rules make', (at) => (at(11).events[0].result.winner = 'red')],
  ['the secret', 11, 'did not commit', (at) => (at(11).events[0].secret = 'another')],
  ['the secret to an object', 11, 'did not commit', (at) => (at(11).events[0].secret = { toString: 1 })],
  ['the game', 1, 'does not have', (at) => (at(1).events[0].setup.scenario.ruleset = 'chess')],
  ['the pack', 1, 'impossible setup', (at) => (at(1).events[0].setup.pack.target = 0)],
  ['the forces', 1, 'impossible setup', (at) => (at(1).events[0].setup.scenario.sides.red.name = 'Blue')],
  ['a default left out', 1, 'not written out', (at) => delete at(1).events[0].setup.scenario.options],
  ['the rules version to 0', 1, 'impossible setup', (at) => (at(1).events[0].setup.rulesVersion = 0)],
  ['the creation', 1, 'holds more', (at) => at(1).events.push(at(4).events[0])],
])('changing %s', (_what, seq, why, change) => {
  test('is refused by two halves in the same words', () => {
    for (const entries of [forged(change), rehashed(forged(change))])
      expect(inHalves(entries)).toEqual({ ...verify([duel], entries), ok: false });
  });

  test('breaks the chain at that entry', () => {
    const message = expect.stringContaining(`Entry ${seq} does not match its hash`);
    expect(verify([duel], forged(change))).toEqual({ ok: false, kind: 'damaged', seq, message });
  });

  test('is found though the hashes are made anew', () => {
    const message = expect.stringMatching(`^Entry ${seq} .*${why}`);
    expect(verify([duel], rehashed(forged(change)))).toEqual({ ok: false, kind: 'damaged', seq, message });
  });
});

test.each<[string, number, string, Forgery]>([
  ['an entry removed', 4, 'missing or out of place', (_at, all) => all.splice(3, 1)],
  ['two entries swapped', 5, 'missing or out of place', (at, all) => all.splice(4, 2, at(6), at(5))],
  [
    'an entry removed and the rest renumbered',
    4,
    'server rolled',
    (_at, all) => renumber((all.splice(3, 1), all)),
  ],
  ['the end cut off', 10, 'cut short', (_at, all) => all.pop()],
  ['a second closing', 12, 'follows the closing', (at, all) => renumber((all.push({ ...at(11) }), all))],
  [
    'a take-back after a concession',
    11,
    'illegal order',
    (at, all) => renumber((all.splice(10, 0, { ...at(7), at: 5000 }), all)),
  ],
])('a log with %s is rejected', (_what, seq, why, change) => {
  expect(verify([duel], rehashed(forged(change)))).toEqual({
    ok: false,
    kind: 'damaged',
    seq,
    message: expect.stringContaining(why),
  });
});

test('a number that JSON cannot write is a flaw, not a crash', () => {
  expect(
    verify(
      [duel],
      forged((at) => (at(5).events[0].hits = Infinity)),
    ),
  ).toMatchObject({ ok: false, seq: 5 });
});

test.each<[number, string, Forgery]>([
  [5, 'where the server rolled', (at) => turn(at(5).draws[0].faces)],
  [5, 'unreadable Shot', (at) => (at(5).events[0].hits = 'many')],
  [5, 'newer Sandtable', (at) => (at(5).events[0].v = 2)],
  [8, 'cannot be replayed', (at) => (at(8).events[0].toSeq = 50)],
  [11, 'another result', (at) => (at(11).events[0].result.winner = 'red')],
])('under later rules, entry %d is still caught: %s', (seq, why, change) => {
  const verification = verify([{ ...duel, version: 2 }], rehashed(forged(change)));
  const kind = why === 'newer Sandtable' ? 'newer' : 'damaged';
  expect(verification).toEqual({ ok: false, kind, seq, message: expect.stringContaining(why) });
});
