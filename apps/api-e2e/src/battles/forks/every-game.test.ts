import { RULESETS } from '@sandtable/api/testing';
import {
  botOrder,
  finished,
  forkSteps,
  hashOf,
  keyedStream,
  LocalBattle,
  randomBot,
  replay,
  setupOf,
  timelineOf,
  verify,
  viewOf,
  type Entry,
  type Fork,
  type Ruleset,
} from '@sandtable/battle';
import { recordedBattles } from '@sandtable/battle/testing';
import { join } from 'node:path';

function shortestBattleOf({ id }: Ruleset): Entry[] {
  const files = recordedBattles(join(__dirname, '../../../../../libs/domain', id, 'fixtures'));
  const mapped = files
    .map(([, { entries }]) => entries)
    .filter(([first]) => setupOf(first!).table === 'mapped');
  return mapped.sort((a, b) => a.length - b.length)[0]!;
}

function play(local: LocalBattle, orders: number): LocalBattle {
  const random = keyedStream('forks', 'bot');
  for (let given = 0; given < orders && !local.battle.result; given++) {
    const side = local.battle.waitingFor[0]!;
    const order = botOrder(local.ruleset, local.battle, side, randomBot(local.ruleset), random)!;
    expect(local.give(side, order).status).toBe('accepted');
  }
  return local;
}

/** Changes one value somewhere in a starting state, or drops, doubles or moves one of its events. */
function tamper(events: any[], seed: number): void {
  const random = keyedStream(String(seed), 'tamper');
  const index = random.below(events.length);
  if (seed % 4 === 0)
    return void events.splice(
      index,
      1,
      ...random.pick([[], [events[index], events[index]], [random.pick(events)]]),
    );
  let [holder, key]: [any, string] = [events, String(index)];
  while (holder[key] && typeof holder[key] === 'object' && Object.keys(holder[key]).length > 0) {
    [holder, key] = [holder[key], random.pick(Object.keys(holder[key]))];
  }
  holder[key] = random.pick(
    typeof holder[key] === 'number' ? [-1, 0, 999_999, 1e12] : ['nobody', '__proto__', 'red', null, []],
  );
}

describe.each(RULESETS)('$name', (ruleset) => {
  const parent = shortestBattleOf(ruleset);
  const forkAt = (seq: number): Fork => finished(forkSteps(ruleset, parent.slice(0, seq))) as Fork;
  const open = ({ setup, start }: Fork): LocalBattle => new LocalBattle(ruleset, setup, 'secret', start);
  const reaction = parent.find(({ order }) => /^(OpportunityFire|Interrupt)$/.test(order.type))!;

  test.each([
    ['in the middle', Math.floor(parent.length / 2)],
    ['at a reaction', reaction.seq - 1],
    ['at the end', parent.length],
  ])('a fork %s has the same decision to make, plays on and verifies', (_where, seq) => {
    const fork = forkAt(seq);
    const local = open(fork);
    const original = replay(ruleset, parent.slice(0, fork.start.parentSeq));
    expect(fork.start.parentSeq).toBe(Math.min(seq, parent.length - 2));
    expect(local.battle.position.game).toEqual(original.position.game);
    expect(local.battle.waitingFor).toEqual(original.waitingFor);
    play(local, 5).give('blue', { type: 'Concede' });
    expect(verify(RULESETS, JSON.parse(JSON.stringify(local.entries)))).toMatchObject({
      ok: true,
      decisionsChecked: true,
    });
  });

  test('time called in a turn ends the battle within that turn', () => {
    const local = open(forkAt(Math.floor(parent.length / 3)));
    const { turn } = ruleset.moment(local.battle.position.game);
    local.give(null, { type: 'CallTime', when: 'afterTurn' });
    const { battle } = play(local, 1000);
    expect(battle.result?.reason).toContain(`after turn ${turn}`);
    expect(viewOf(ruleset, battle, 'blue')).toMatchObject({ phase: 'closed', moment: { turn } });
  });

  test('a tampered starting state is refused, or else it can be read', () => {
    const local = open(forkAt(20));
    local.give('blue', { type: 'Concede' });
    const text = JSON.stringify(local.entries);
    const verdicts = Array.from({ length: 30 }, (_, seed) => {
      const entries: any[] = JSON.parse(text);
      tamper(entries[0].events[0].start, seed);
      entries.forEach(
        ({ hash, ...content }, index) =>
          (entries[index].hash = hashOf(entries[index - 1]?.hash ?? '', content)),
      );
      const { ok } = verify(RULESETS, entries);
      if (ok) {
        expect(timelineOf(ruleset, entries, 'red')).toHaveLength(entries.length);
        const battle = replay(ruleset, entries.slice(0, 3));
        for (const viewer of ['blue', 'red'] as const)
          ruleset.review.forces(viewOf(ruleset, battle, viewer).game);
        expect(
          ruleset.review.measures(battle.position.game).every(({ blue, red }) => Number.isFinite(blue + red)),
        ).toBe(true);
      }
      return ok;
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});
