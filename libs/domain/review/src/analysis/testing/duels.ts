import { LocalBattle, standardSetup, type Ruleset, type Setup, type Side } from '@sandtable/battle';
import { duel, type Duel } from '@sandtable/battle/testing';

function duelSetup(hitsToWin: number, more: Partial<Pick<Setup, 'dice' | 'table'>> = {}) {
  return { ...standardSetup(duel, { ...duel.scenarios[0]!, options: { hitsToWin } }), ...more };
}

/** Entry 3 starts it, so the first order is entry 4. */
export class Duellists extends LocalBattle<Duel> {
  constructor(hitsToWin: number, more?: Parameters<typeof duelSetup>[1], ruleset: Ruleset<Duel> = duel) {
    super(ruleset, duelSetup(hitsToWin, more), 'secret');
  }

  by(side: Side, type: string, fields: object = {}, faces?: number[]): this {
    const submitted = this.give(
      side,
      { type, ...fields },
      faces && [{ replies: [{ field: 'dice', faces }] }],
    );
    if (submitted.status !== 'accepted') throw new Error(`${type}: ${JSON.stringify(submitted)}`);
    return this;
  }

  /** With typed dice: one entry for the shot, and one more for the save if anything hit. */
  shoots(side: Side, faces: number[], save?: number[]): this {
    this.by(side, 'Shoot', {}, faces);
    return save
      ? this.by(side === 'blue' ? 'red' : 'blue', 'Answer', { replies: [{ field: 'dice', faces: save }] })
      : this;
  }

  /** The other side allows it, if it has to be asked. */
  takesBack(side: Side, toSeq: number): this {
    this.by(side, 'TakeBack', { toSeq });
    return this.battle.request
      ? this.by(side === 'blue' ? 'red' : 'blue', 'AnswerTakeBack', { accept: true })
      : this;
  }
}
