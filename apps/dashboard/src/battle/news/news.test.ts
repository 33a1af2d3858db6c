import { armourBattles } from '@sandtable/armour-battles';
import { replay, timelineOf, type Ruleset, type Viewer } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { Cast, sideNamesOf } from '@sandtable/review';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { effectsOf as armourEffects } from '../../games/armour-battles/effects';
import { moreNews as armourNews } from '../../games/armour-battles/more-news';
import type { GameUi } from '../../games/game-ui';
import { effectsOf as phoenixEffects } from '../../games/phoenix-command/effects';
import { moreNews } from '../../games/phoenix-command/more-news';
import type { Entry } from '../feed/feed';
import { recentTraces } from '../replay/traces/recent';
import { newsOf } from './news';

function recorded(ruleset: Ruleset, effects: GameUi['effectsOf'], name: string, viewer: Viewer) {
  const path = join(__dirname, '../../../../../libs/domain', ruleset.id, 'fixtures', `${name}.json`);
  const log = JSON.parse(readFileSync(path, 'utf8')).entries;
  const { position, setup } = replay(ruleset, log);
  const view = ruleset.view(position.game, 'umpire');
  const reading = {
    cast: Cast.of(ruleset, view, sideNamesOf(setup)),
    effectsOf: (event: { type: string }) => effects(event, view),
    topicOf: ruleset.review.topic,
  };
  const entries = timelineOf(ruleset, log, viewer) as Entry[];
  return { entries, reading, newsAt: (seq: number) => newsOf(entries.slice(0, seq), viewer, reading) };
}

test('an exchange of fire and a turn’s worth of moves come to a few lines', () => {
  const { newsAt } = recorded(
    armourBattles as Ruleset,
    armourEffects as GameUi['effectsOf'],
    'meeting-engagement',
    'blue',
  );
  expect(newsAt(53).lines.slice(0, 5)).toEqual([
    { side: 'blue', text: 'US Combat Command lost Sherman 5.' },
    { side: 'blue', text: 'US Combat Command loses 2 Army Morale, and has 9 left.' },
    { side: 'red', text: 'The crossroads falls to German Kampfgruppe.' },
    { side: 'red', text: 'Panther 2 attacked Sherman 5, and hit.' },
    { side: 'red', text: 'Panther 2, Panzer 1, StuG 1 and 2 more moved.' },
  ]);
});

test('a tank is said to have cancelled every hit only if it was hit and took no Disruption', () => {
  const { reading } = recorded(
    armourBattles as Ruleset,
    armourEffects as GameUi['effectsOf'],
    'meeting-engagement',
    'blue',
  );
  const attack = {
    type: 'AttackResolved',
    firer: 'panther-1',
    target: 'sherman-1',
    reaction: null,
    suppressed: false,
  } as const;
  const newsOfAttacks = (...outcomes: [hits: number, disruption: number][]) =>
    armourNews(
      outcomes.map(([hits, disruption]) => ({ ...attack, hits, disruption })),
      reading.cast,
    );
  expect(newsOfAttacks([2, 0])).toEqual([{ side: 'blue', text: 'Sherman 1 cancelled every hit.' }]);
  expect(newsOfAttacks([0, 0])).toEqual([]);
  expect(newsOfAttacks([2, 0], [3, 1])).toEqual([]);
});

describe('in Phoenix Command', () => {
  const { entries, reading } = recorded(
    phoenixCommand as Ruleset,
    phoenixEffects as GameUi['effectsOf'],
    'farmhouse',
    'blue',
  );
  const newsAfter = (isWanted: (entry: Entry) => boolean, more?: GameUi['moreNews']) =>
    newsOf(entries.slice(0, entries.find(isWanted)!.seq), 'blue', { ...reading, moreNews: more });
  const has = ({ events }: Entry, words: string) => JSON.stringify(events).includes(words);
  const isBanking = (entry: Entry) =>
    entry.seat === 'blue' && entry.events.length === 2 && has(entry, '"banked"');

  test('banking is news, and takes the place of what came before', () => {
    expect(newsAfter(isBanking, moreNews as GameUi['moreNews'])).toMatchObject({
      isOld: false,
      lines: [{ side: 'blue', text: expect.stringMatching(/^[\w ]+ banked CP\.$/) }],
    });
  });

  test('after an order that told nothing, the news is known to be old', () => {
    expect(newsAfter(isBanking).isOld).toBe(true);
  });

  test('hits that cover stopped are counted', () => {
    const { lines } = newsAfter(
      (entry) => has(entry, '"stoppedByCover":true'),
      moreNews as GameUi['moreNews'],
    );
    expect(lines.map(({ text }) => text).join(' ')).toMatch(/Cover saved [\w ]+ from \d+ hits?\./);
  });
});

describe.each([
  ['meeting-engagement', armourBattles as Ruleset, armourEffects],
  ['ambush', phoenixCommand as Ruleset, phoenixEffects],
] as const)('%s', (name, ruleset, effects) => {
  const { entries, reading, newsAt } = recorded(ruleset, effects as GameUi['effectsOf'], name, 'blue');
  const decisions = entries.filter(({ seq }) => seq > 10 && entries[seq]?.seat === 'blue');
  const effectsAfter = (since: number, seq: number) =>
    entries
      .slice(since, seq)
      .flatMap(({ events }) => events.flatMap(({ event }) => reading.effectsOf(event)));

  test('at each of blue’s decisions, the news goes back to an order of blue’s, and the map draws all of it', () => {
    for (const { seq } of decisions) {
      const { since, isSinceMyOrder, lines } = newsAt(seq);
      expect([isSinceMyOrder, entries[since]?.seat]).toEqual([true, 'blue']);
      expect(lines).not.toEqual([]);
      const drawn = recentTraces(entries, seq, reading.effectsOf, since).traces.filter(
        ({ isNews }) => isNews,
      );
      expect(drawn.map(({ effect }) => effect)).toEqual(effectsAfter(since, seq));
    }
  });

  test('taking a seat is no order', () => {
    const { seq, seat } = entries.find(({ events }) => events.some(({ event }) => event.type === 'Started'))!;
    expect(newsOf(entries.slice(0, seq), seat!, reading).isSinceMyOrder).toBe(false);
  });

  test('a loss is always the first thing said', () => {
    const headlines = decisions.flatMap(({ seq }) => {
      const { since, lines } = newsAt(seq);
      return effectsAfter(since, seq).some(({ type }) => type === 'loss') ? lines[0]!.text : [];
    });
    expect(headlines).not.toEqual([]);
    for (const headline of headlines) expect(headline).toMatch(/^[\w ]+ lost \w/);
  });
});
