import type { Refusal } from '../contract/refusal';
import type { Ruleset } from '../contract/ruleset';
import type { Setup } from '../contract/scenario';
import type { Seat } from '../contract/seats';
import { standardSetup } from '../files/setup';
import { LocalBattle } from '../play/local-battle';
import { restoringEntry } from '../referee/restoring';
import type { Submitted } from '../referee/submit';
import { duel, type Duel } from './duel';

export const SECRET = 'the secret';
export const aim = { type: 'Aim' };
export const shoot = { type: 'Shoot' };
export const takeBack = (toSeq?: number) => ({ type: 'TakeBack', ...(toSeq && { toSeq }) });
export const allow = { type: 'AnswerTakeBack', accept: true };
export const concede = { type: 'Concede' };
export const dice = (...faces: number[]) => ({ replies: [{ field: 'dice', faces }] });
export const typed = (...faces: number[]) => ({ type: 'Answer', ...dice(...faces) });

type Changes = Partial<Pick<Setup, 'table' | 'dice' | 'clock' | 'correspondence'>> & {
  hitsToWin?: number;
  rules?: Partial<Ruleset<Duel>>;
};

/** A duel that nobody wins by accident. Entry 3 starts it, so the first order is entry 4. */
export class Duelling extends LocalBattle<Duel> {
  constructor({ hitsToWin = 99, rules, ...settings }: Changes = {}) {
    const ruleset = { ...duel, ...rules };
    const scenario = { ...duel.scenarios[0]!, options: { hitsToWin } };
    super(ruleset, { ...standardSetup(ruleset, scenario), ...settings }, SECRET);
  }

  get game() {
    return this.battle.position.game;
  }

  /** Gives orders that must be accepted. */
  by(seat: Seat | null, ...orders: { type: string; [field: string]: unknown }[]): this {
    for (const order of orders) {
      const submitted = this.give(seat, order);
      if (submitted.status !== 'accepted') throw new Error(`${order.type}: ${JSON.stringify(submitted)}`);
    }
    return this;
  }

  after(seconds: number): this {
    this.now += seconds * 1000;
    return this;
  }

  /** As a restore from a backup that was made so many seconds ago leaves it. */
  restored(secret: string, secondsAgo = 0): this {
    const order = {
      type: 'Restore',
      backedUpAt: this.now - secondsAgo * 1000,
      formerSecret: this.secret,
    } as const;
    this.entries.push(restoringEntry(this.battle, order, secret, this.now));
    this.battle = this.at(this.entries.length);
    this.secret = secret;
    return this;
  }

  withUmpire(): this {
    return this.by('umpire', { type: 'ClaimSeat', person: 'umpire', contribution: '' });
  }
}

export function refusalOf(submitted: Submitted): Refusal | undefined {
  return submitted.status === 'refused' ? submitted.refusal : undefined;
}
