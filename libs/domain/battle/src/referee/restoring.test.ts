import { timelineOf } from '../audience/timeline';
import { serverDice } from '../dice/stream';
import { forkSteps, type Fork } from '../files/fork';
import { verify } from '../files/verify';
import { saltFor } from '../log/chain';
import { deadlineOf, TIME_TO_CONFIRM } from '../log/clock';
import { finished } from '../support/steps';
import { duel } from '../testing/duel';
import { allow, concede, Duelling, SECRET, shoot, takeBack } from '../testing/duelling';
import { asStored, rehashed } from '../testing/logs';

test('nothing after a restore follows from the old secret: neither open dice, secret dice nor salts', () => {
  const decide: typeof duel.decide = (_state, side, _order, { dice }) => {
    for (const secret of [false, true]) dice.roll({ side, purpose: 'Test', die: 'd10', count: 20, secret });
    return [];
  };
  const [before, after] = new Duelling({ rules: { decide } })
    .by('blue', shoot)
    .restored('fresh')
    .by('blue', shoot)
    .entries.filter(({ draws }) => draws.length > 0)
    .map(({ seq, salt, draws }) => {
      const foretell = serverDice(SECRET, ['blue', 'red'], seq);
      const dice = draws.map(
        ({ secret, faces }) => foretell('d10', 20, secret).faces.join() === faces.join(),
      );
      return [...dice, salt === saltFor(SECRET, seq)];
    });
  expect({ before, after }).toEqual({ before: [true, true, true], after: [false, false, false] });
});

test('a battle verifies and forks after two restores, one in a suspended order, and a take-back across both', () => {
  const local = new Duelling({ dice: 'typed' }).restored('second');
  local.give('blue', shoot, [{ replies: [{ field: 'dice', faces: [6, 6] }] }]);
  expect(local.battle.position.suspended).not.toBeNull();
  local.restored('third').by('red', { type: 'Answer', replies: [] }).by('blue', takeBack(3)).by('red', allow);
  local.give('blue', shoot, [{ replies: [] }]);
  local.by('red', concede);
  expect(verify([duel], local.entries)).toMatchObject({ ok: true, restores: 2 });
  expect((finished(forkSteps(duel, local.entries.slice(0, 7))) as Fork).start.start).toHaveLength(1);
});

test.each([
  ['the old secret', 5, (event: any) => (event.formerSecret = 'another')],
  ['the commitment to the new one', 7, (event: any) => (event.commitment = '0'.repeat(64))],
])('changing %s is found', (_what, seq, change) => {
  const entries = asStored(new Duelling().by('blue', shoot).restored('fresh').by('red', concede).entries);
  change(entries[4]!.events[0]);
  expect(verify([duel], rehashed(entries))).toMatchObject({
    seq,
    message: expect.stringMatching('did not commit'),
  });
});

test('both sides are told, and neither learns the old secret, which would show the secret dice so far', () => {
  const { entries } = new Duelling().restored('fresh');
  for (const side of ['blue', 'red'] as const) {
    const told = timelineOf(duel, entries, side);
    expect(told.at(-1)!.events).toMatchObject([{ routine: false, event: { type: 'Restored' } }]);
    expect(JSON.stringify(told)).not.toContain(SECRET);
  }
});

test('no clock is charged between the backup and the restore', () => {
  const local = new Duelling({ clock: { seconds: 60, increment: 0 } }).after(3610).restored('fresh', 3600);
  expect(deadlineOf(local.battle)).toEqual({ at: local.now + 50_000, sides: ['blue'] });
});

test('nor is the time to confirm a result, which passing a seat does not lengthen', () => {
  const outcome = (state: any) => ({ ...duel.outcome(state), over: state.aim > 0 });
  const local = new Duelling({ table: 'real', rules: { outcome } }).by(
    'blue',
    { type: 'Aim' },
    { type: 'ConfirmResult' },
  );
  local
    .after(100)
    .restored('fresh', 90)
    .after(100)
    .by('red', { type: 'PassSeat', person: 'new', how: 'handedOver' });
  expect(deadlineOf(local.battle)?.at).toBe(TIME_TO_CONFIRM + 90_000);
});
