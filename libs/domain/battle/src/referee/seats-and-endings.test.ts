import type { Seat } from '../contract/seats';
import { standardSetup } from '../files/setup';
import { duel } from '../testing';
import {
  aim,
  allow,
  concede,
  dice,
  Duelling,
  refusalOf,
  SECRET,
  shoot,
  takeBack,
  typed,
} from '../testing/duelling';
import { parseOrder } from './parse-order';
import { openBattle, submit } from './submit';

const claim = (person: string) => ({ type: 'ClaimSeat', person, contribution: '' });
const offer = { type: 'OfferDraw' };
const answerDraw = (accept: boolean) => ({ type: 'AnswerDraw', accept });
const confirm = { type: 'ConfirmResult' };
const heal = { type: 'Heal', side: 'red' };

/** On a real table, Blue has just scored two hits. */
function twoHits(hitsToWin: number): Duelling {
  const local = new Duelling({ table: 'real', dice: 'typed', hitsToWin }).withUmpire();
  local.give('blue', shoot, [{ replies: [] }, dice(6, 6)]);
  return local.by('red', typed(1, 1));
}

describe('seats', () => {
  test('play waits for both sides', () => {
    const { battle } = openBattle(duel, standardSetup(duel, duel.scenarios[0]!), SECRET, 0);
    const refereed = { ruleset: duel, battle, secret: SECRET, earlier: () => battle };
    expect(refusalOf(submit(refereed, { seat: 'blue', order: aim, at: 0 }))?.code).toBe('seat-open');
    expect([2, 3].map((seq) => new Duelling().at(seq).phase)).toEqual(['seating', 'playing']);
  });

  test.each<[Seat | null, { type: string }, string]>([
    ['blue', claim('other'), 'seat-taken'],
    ['umpire', claim('red'), 'umpire-holds-a-side'],
    ['umpire', heal, 'seat-open'],
    ['blue', heal, 'umpire-only'],
    ['blue', { type: 'EndBattle' }, 'umpire-only'],
    ['blue', { type: 'Close' }, 'umpire-only'],
    [null, { type: 'Close' }, 'not-finished'],
    ['red', shoot, 'not-your-turn'],
    ['blue', confirm, 'nothing-to-confirm'],
    ['blue', answerDraw(true), 'no-request'],
  ])('%s giving %j is refused as %s, and nothing is stored', (seat, order, code) => {
    const local = new Duelling();
    expect([refusalOf(local.give(seat, order))?.code, local.entries.length]).toEqual([code, 3]);
  });

  test.each([
    [{ type: 'Dance' }, ['type']],
    [claim('me'), ['type']],
    [{ type: 'Aim', power: 9 }, ['power']],
    [{ type: 'TakeBack', toSeq: 1.5 }, ['toSeq']],
    [{ type: 'Answer', replies: [{ field: '\0' }] }, ['replies', 0, 'field']],
    ['Aim', []],
  ])('the malformed order %j names its field', (input, path) => {
    expect(parseOrder(duel, input)).toMatchObject({ ok: false, problems: [{ path }] });
  });
});

describe('endings', () => {
  test('a concession, even out of turn, closes the log at once', () => {
    const local = new Duelling().by('red', concede);
    const result = { winner: 'blue', reason: 'Red conceded.', scores: { blue: 99, red: 0 } };
    expect(local.entries.at(-1)?.events).toEqual([{ type: 'Closed', v: 1, result, secret: SECRET }]);
    for (const order of [shoot, takeBack(), concede])
      expect(refusalOf(local.give('blue', order))?.code).toBe('battle-closed');
  });

  test("a draw needs the opponent's word", () => {
    const local = new Duelling().by('blue', offer);
    expect(refusalOf(local.give('blue', answerDraw(true)))?.code).toBe('no-request');
    expect(local.by('red', answerDraw(false)).battle).toMatchObject({ phase: 'playing', request: null });
    local.by('blue', offer).by('red', answerDraw(true));
    expect(local.battle).toMatchObject({ phase: 'closed', result: { winner: null } });
  });

  test("an offer outlasts its maker's moves, but not the opponent's", () => {
    const local = new Duelling().by('blue', offer, shoot);
    expect(local.battle.request).toEqual({ kind: 'draw', side: 'blue' });
    expect(local.by('red', aim).battle.request).toBeNull();
  });

  test('on a real table a victory closes only when both sides confirm it', () => {
    const local = twoHits(2);
    expect(local.battle).toMatchObject({ phase: 'decided', waitingFor: ['blue', 'red'] });
    expect(refusalOf(local.give('red', shoot))?.code).toBe('battle-decided');
    expect(local.by('blue', confirm).battle).toMatchObject({ phase: 'decided', waitingFor: ['red'] });
    local.by('red', takeBack(), confirm);
    expect(local.battle).toMatchObject({ phase: 'closed', request: null, result: { winner: 'blue' } });
  });

  test('a slip that ended the battle can be taken back', () => {
    const local = twoHits(2).by('red', takeBack()).by('blue', allow);
    expect(local.battle).toMatchObject({ phase: 'playing', result: null, waitingFor: ['red'] });
    expect(local.by('red', typed(1, 6)).game.hits.red).toBe(1);
  });
});

describe('the umpire', () => {
  test('corrects the position, and can undo the correction alone', () => {
    const local = twoHits(9).by('umpire', heal);
    expect(local.entries.at(-1)?.events.map(({ type }) => type)).toEqual(['Corrected', 'Healed']);
    expect(local.game.hits.red).toBe(0);
    expect(local.by('umpire', takeBack()).game.hits.red).toBe(2);
  });

  test("undoes a roll without anybody's consent", () => {
    expect(new Duelling().withUmpire().by('blue', shoot).by('umpire', takeBack()).game.shots).toBe(0);
  });

  test('does not play, nor correct under an open question', () => {
    const local = twoHits(9).by('umpire', takeBack());
    expect(refusalOf(local.give('umpire', shoot))?.code).toBe('umpire-gives-no-orders');
    expect(refusalOf(local.give('umpire', heal))?.code).toBe('cannot-correct-now');
  });

  test.each([
    ['red', 'red', { blue: 0, red: 2 }],
    ['draw', null, { blue: 2, red: 0 }],
    ['asItStands', 'blue', { blue: 2, red: 0 }],
  ])('ends a battle with the verdict %s, even one that waits for confirmation', (verdict, winner, scores) => {
    const { battle } = twoHits(2).by('umpire', { type: 'EndBattle', verdict });
    expect(battle).toMatchObject({ phase: 'closed', result: { winner, scores } });
  });
});
