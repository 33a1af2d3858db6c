import { timelineOf } from '../audience/timeline';
import type { Entry } from '../log/entry';
import { LocalBattle } from '../play/local-battle';
import { finished } from '../support/steps';
import { duel, type Duel } from '../testing/duel';
import { aim, allow, concede, dice, Duelling, refusalOf, shoot, takeBack, typed } from '../testing/duelling';
import { asStored, rehashed } from '../testing/logs';
import { forkSteps, type Fork } from './fork';
import { verify } from './verify';

function forked(
  { ruleset, entries }: LocalBattle<Duel>,
  seq: number,
  secret = 'another secret',
): LocalBattle<Duel> {
  const { setup, start } = finished(forkSteps(ruleset, asStored(entries.slice(0, seq)))) as Fork;
  return new LocalBattle(ruleset, setup as Duelling['battle']['setup'], secret, start);
}

const gameOf = ({ battle }: { battle: Duelling['battle'] }) => battle.position.game;

/** Entries 4 to 6 are play, 7 asks to take back 6, 8 allows it, 9 is play, and 10 concedes. */
const parent = new Duelling()
  .by('blue', aim, shoot)
  .by('red', shoot, takeBack())
  .by('blue', allow)
  .by('red', aim, concede);

test.each(parent.entries.map(({ seq }) => seq))(
  'a fork at entry %d starts from that position, and verifies',
  (seq) => {
    const fork = forked(parent, seq);
    expect(gameOf(fork)).toEqual(parent.at(seq).position.game);
    const from = Math.min(seq, 9);
    expect(fork.battle).toMatchObject({
      phase: 'playing',
      request: null,
      branching: { parentSeq: from, parentHash: parent.at(from).hash },
    });
    fork.give(gameOf(fork).turn, shoot);
    fork.give('blue', concede);
    expect(verify([duel], asStored(fork.entries))).toMatchObject({ ok: true, decisionsChecked: true });
  },
);

test('its dice are fresh', () => {
  const rolls = ['a', 'b', 'c', 'd'].map((secret) => {
    const fork = forked(parent, 4, secret);
    fork.give('blue', shoot);
    return JSON.stringify(fork.entries[3]?.draws);
  });
  expect(new Set([...rolls, JSON.stringify(parent.entries[4]?.draws)]).size).toBe(5);
});

test('a suspended order is dropped with its dice, and a decided battle resumes before its last order', () => {
  const game = new Duelling({ dice: 'typed', hitsToWin: 2 });
  game.give('blue', shoot, [dice(6, 6)]);
  game.by('red', typed(1, 1));
  for (const seq of [4, 5, 6]) {
    expect(forked(game, seq).battle).toMatchObject({
      waitingFor: ['blue'],
      position: { suspended: null, game: { shots: 0 } },
    });
  }
});

test("the game's opening happens once, in a fork of a fork too", () => {
  const game = new Duelling({ rules: { begin: () => [{ type: 'Aimed', side: 'blue' }] } });
  const forks = [1, 3].flatMap((seq) => [
    forked(game, seq),
    forked(forked(game, seq), 1),
    forked(forked(game, seq), 3),
  ]);
  expect(forks.map((fork) => gameOf(fork).aim)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('a fork takes neither clocks nor a call of time, and cannot be taken back into its parent', () => {
  const game = new Duelling({ clock: { seconds: 60, increment: 0 } })
    .by('blue', aim)
    .by(null, { type: 'CallTime', when: 'afterTurn' });
  const fork = forked(game, 5);
  expect(fork.battle).toMatchObject({ timeLeft: null, lastTurn: null });
  expect(refusalOf(fork.give('blue', takeBack()))?.code).toBe('nothing-to-take-back');
});

test('its timeline does not tell its starting state', () => {
  const [first] = timelineOf(duel, forked(parent, 4).entries, 'red');
  expect(first?.events.map(({ event }) => event.type)).toEqual(['Created', 'Forked']);
  expect(JSON.stringify(first)).not.toContain('Aimed');
});

test('a fork of an older battle holds its events in their present shape', () => {
  const upcasts = { Aimed: [(event: Record<string, unknown>) => ({ ...event, side: 'red' })] };
  const fork = finished(forkSteps({ ...duel, version: 2, upcasts }, parent.entries.slice(0, 4)));
  expect(fork).toMatchObject({
    setup: { rulesVersion: 2 },
    start: { start: [{ type: 'Aimed', side: 'red', v: 2 }] },
  });
});

test('a starting state that no file could hold is refused', () => {
  const [created, , , aimed] = parent.entries as [Entry, Entry, Entry, Entry];
  const long = { ...aimed, seq: 2, events: [{ ...aimed.events[0]!, padding: 'x'.repeat(4 * 2 ** 20) }] };
  expect(finished(forkSteps(duel, [created, long]))).toMatchObject({ code: 'fork-too-large' });
});

test.each<[string, (events: any[]) => unknown]>([
  ['malformed starting state', ([created]) => (created.start = 'text')],
  ['malformed starting state', ([created]) => created.start.push(null)],
  ['malformed starting state', ([created]) => created.start.push({ type: 'Started', v: 1 })],
  ['malformed starting state', ([created]) => (created.start[1].hits = 1e9)],
  ['unreadable Shot event', ([created]) => delete created.start[1].roll],
  ['newer Sandtable', ([created]) => (created.start[1].v = 2)],
  ['impossible position', ([created]) => (created.start[1].hits = 99)],
  ['does not name the battle', ([, forkedFrom]) => (forkedFrom.parentHash = 7)],
  ['holds more than', (events) => events.pop()],
  ['holds more than', ([created]) => delete created.start],
])('a forged first entry is refused: %s', (why, change) => {
  const fork = forked(parent, 5);
  fork.give('blue', concede);
  const entries = asStored(fork.entries);
  change(entries[0]!.events);
  expect(verify([duel], rehashed(entries))).toMatchObject({
    ok: false,
    seq: 1,
    message: expect.stringContaining(why),
  });
});
