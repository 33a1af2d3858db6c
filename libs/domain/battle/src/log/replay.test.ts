import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { timelineOf } from '../audience/timeline';
import { verify } from '../files/verify';
import { asStored, duel } from '../testing';
import { aim, allow, concede, Duelling, SECRET, shoot, takeBack } from '../testing/duelling';
import { canonical } from './canonical';
import { currentEvent } from './entry';
import { replay, takeBackTargets } from './replay';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

describe('the chain', () => {
  test('encodes alike whatever the order of the keys', () => {
    expect(canonical({ b: [2, { z: 1, a: 'é' }], a: null })).toBe('{"a":null,"b":[2,{"a":"é","z":1}]}');
    expect(() => canonical({ a: NaN })).toThrow();
  });

  test('its JSON is that of the reference implementation of RFC 8785', () => {
    const anyJson = fc.jsonValue({ stringUnit: 'binary' });
    const awkward = {
      10: undefined,
      9: [undefined, -0, 1e21],
      '\ud800': '\u2028"\u007f',
      '😀': 1,
      '\ufb33': 2,
    };
    fc.assert(
      fc.property(anyJson, (value) => canonical(value) === canonicalize(value)),
      { seed: 8785, examples: [[awkward as unknown as fc.JsonValue]] },
    );
  });

  test('hashes each entry with the hash before it', () => {
    const { entries } = new Duelling().by('blue', aim, shoot);
    entries.forEach(({ hash, ...content }, index) => {
      expect(content.seq).toBe(index + 1);
      expect(hash).toBe(sha256((entries[index - 1]?.hash ?? '') + canonical(content)));
    });
    expect(new Set(entries.map(({ salt }) => salt)).size).toBe(5);
  });

  test('commits to the secret first, and reveals it only last', () => {
    const { entries } = new Duelling().by('blue', shoot, concede);
    expect(entries[0]!.events[0]).toMatchObject({ commitment: sha256(`commitment:${SECRET}`) });
    expect(entries.filter((entry) => JSON.stringify(entry).includes(SECRET))).toEqual([entries.at(-1)]);
  });
});

describe('replay', () => {
  const orders = [
    ...[aim, aim, shoot, shoot, takeBack(), allow, allow, { type: 'Answer', replies: [] }],
    ...[{ type: 'Heal', side: 'red' }, { type: 'OfferDraw' }, { type: 'AnswerTakeBack', accept: false }],
  ];
  const step = fc.record({
    seat: fc.constantFrom('blue', 'red', 'blue', 'red', 'umpire' as const),
    order: fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...orders) },
      { weight: 1, arbitrary: fc.integer({ min: 1, max: 20 }).map(takeBack) },
    ),
  });

  test('to any entry, and from any snapshot, gives the battle that the referee held', () => {
    let acrossSnapshots = 0;
    const property = fc.property(
      fc.array(step, { minLength: 60, maxLength: 60 }),
      fc.boolean(),
      (steps, isTyped) => {
        const local = new Duelling({
          dice: isTyped ? 'typed' : 'server',
          clock: { seconds: 999, increment: 5 },
        });
        const held = new Map([[4, local.withUmpire().battle]]);
        for (const { seat, order } of steps) {
          local.after(1).give(seat, order, [{ replies: [] }]);
          held.set(local.battle.seq, local.battle);
        }
        const entries = asStored(local.entries);
        for (const [seq, battle] of held) {
          expect(replay(duel, entries.slice(0, seq))).toEqual(battle);
          const tail = entries.slice(seq);
          const earlier = takeBackTargets(tail)
            .filter((target) => target < seq)
            .map((target) => local.at(target));
          acrossSnapshots += earlier.length;
          expect(replay(duel, tail, asStored({ battle, earlier }))).toEqual(local.battle);
        }
        expect(verify([duel], asStored(local.by('red', concede).entries)).ok).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
    expect(acrossSnapshots).toBeGreaterThan(30);
  });

  test('says so when a take-back reaches behind its snapshot', () => {
    const local = new Duelling().by('blue', aim, takeBack());
    expect(() => replay(duel, local.entries.slice(4), { battle: local.at(4) })).toThrow('returns to entry 3');
  });

  test('never runs the rules again', () => {
    const local = new Duelling().by('blue', aim, shoot).by('red', shoot);
    const gone = () => {
      throw new Error('The rules have changed.');
    };
    const changed = { ...duel, decide: gone, prompts: gone, outcome: gone, pack: { target: 6 } };
    expect(replay(changed, local.entries)).toEqual(local.battle);
  });
});

describe('upcasts', () => {
  const upcasts = {
    Shot: [
      ({ damage, ...event }: any) => ({ ...event, wounds: damage }),
      ({ wounds, ...event }: any) => ({ ...event, hits: wounds }),
    ],
  };

  test.each([
    { v: 1, damage: 2 },
    { v: 2, wounds: 2 },
    { v: 3, hits: 2 },
  ])('bring version $v up to date', (fields) => {
    expect(currentEvent(upcasts, { type: 'Shot', ...fields })).toEqual({ type: 'Shot', hits: 2 });
  });

  test('are not applied to new events, which are stored at the latest version', () => {
    const local = new Duelling({ rules: { upcasts } }).by('blue', aim, shoot);
    expect(local.entries.slice(3).map(({ events }) => events[0]!.v)).toEqual([1, 3]);
    expect(local.game).toEqual(new Duelling().by('blue', aim, shoot).game);
  });

  test('serve the fold and the timeline, while the hashes cover events as stored', () => {
    const { entries } = new Duelling().by('blue', shoot, concede);
    const later = { ...duel, version: 2, upcasts: { Shot: [(event: object) => ({ ...event, hits: 7 })] } };
    expect(replay(later, entries).position.game.hits.red).toBe(7);
    expect(timelineOf(later, entries, 'red')[3]!.events[0]!.event).toMatchObject({ hits: 7 });
    expect(verify([later], entries)).toMatchObject({ ok: true, decisionsChecked: false });
  });
});
