import { keyedStream, replay, replaySteps, timelineOf, viewOf } from '@sandtable/battle';
import { duel } from '@sandtable/battle/testing';
import { Duellists } from '../testing/duels';
import { CHECKPOINT_EVERY, Replay } from './replay';

/** Aims, shots and take-backs at random, some of which go back past a checkpoint or into another take-back. */
function tangledDuel(length: number, takeBackOneIn?: number) {
  const battle = new Duellists(1_000_000);
  const random = keyedStream('replay', 'test');
  const standing = [3];
  while (battle.entries.length < length) {
    const { turn, aim } = battle.battle.position.game;
    if (standing.length > 1 && takeBackOneIn && random.below(takeBackOneIn) === 0) {
      standing.length = Math.max(1, standing.length - 1 - random.below(45));
      battle.takesBack(turn, standing.at(-1)!);
    } else {
      battle.by(turn, aim < 2 && random.below(2) === 0 ? 'Aim' : 'Shoot');
      standing.push(battle.battle.seq);
    }
  }
  return battle.entries;
}

describe('a log with take-backs', () => {
  const entries = tangledDuel(300, 30);
  const seekable = Replay.of(duel, entries);

  test('every moment, sought in any order, is what a fold from the start gives', () => {
    const folded = Array.from(replaySteps(duel, entries), ({ battle }) => battle);
    expect(folded.at(-1)!.undone.length).toBeGreaterThan(1);
    const random = keyedStream('seek', 'test');
    const seqs = entries.map(({ seq }) => seq);
    for (const seq of [...seqs, ...seqs.toReversed(), ...seqs.map(() => random.pick(seqs))]) {
      expect(seekable.battleAt(seq)).toEqual(folded[seq - 1]);
    }
  });

  test.each(['umpire', 'blue', 'red'] as const)('any run is told to %s as the whole log tells it', (eyes) => {
    const whole = timelineOf(duel, entries, eyes);
    expect(seekable.told(eyes)).toEqual(whole);
    for (let from = 1; from < entries.length; from += 7) {
      expect(seekable.toldBetween(from, from + 9, eyes)).toEqual(whole.slice(from - 1, from + 9));
    }
  });

  test('a number outside the log means its nearer end', () => {
    expect([0, -5, NaN, 1e9, Infinity].map((seq) => seekable.battleAt(seq).seq)).toEqual([
      1,
      1,
      1,
      entries.length,
      entries.length,
    ]);
  });
});

test('a side sees what it knew at that moment, even once the battle has closed', () => {
  const { entries } = new Duellists(9).by('blue', 'Aim').by('blue', 'Shoot').by('red', 'Concede');
  const seekable = Replay.of(duel, entries);
  const aimAt4 = (eyes: 'blue' | 'red' | 'umpire') => [
    seekable.viewAt(4, eyes).game.aim,
    seekable.factsAt(4, eyes).length,
  ];
  expect([aimAt4('umpire'), aimAt4('blue'), aimAt4('red')]).toEqual([
    [1, 1],
    [1, 1],
    [null, 0],
  ]);
  expect(seekable.factsAt(5, 'red')).toContainEqual(
    expect.objectContaining({ type: 'Attacked', by: 'blue' }),
  );
  expect(seekable.viewAt(5)).toEqual(viewOf(duel, replay(duel, entries.slice(0, 5)), 'umpire'));
});

test('no seek in 1,000 entries folds more than one stretch between checkpoints', () => {
  const evolve = jest.fn(duel.evolve);
  const seekable = Replay.of({ ...duel, evolve }, tangledDuel(1000));
  const foldsFor = (seq: number) => {
    evolve.mockClear();
    expect(seekable.battleAt(seq).seq).toBe(seq);
    return evolve.mock.calls.length;
  };
  expect(Math.max(...[1000, 32, 992, 500, 499].map(foldsFor))).toBe(CHECKPOINT_EVERY - 1);
  expect(foldsFor(500)).toBe(1);
});
