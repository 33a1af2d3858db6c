import { botsOf, listed, seatSchema, SIDES, type Ruleset, type Seat, type Setup } from '@sandtable/battle';
import { malformedField } from '../common/request-error';
import type { CreateBattle } from './battles.shapes';

export interface PlannedSeat {
  seat: Seat;
  holder: CreateBattle['blue']['holder'];
  bot: string | null;
}

function botFor(ruleset: Ruleset, setup: Setup, seat: Seat, wanted: string | undefined): string {
  if (seat === 'umpire') throw malformedField('umpire.holder', 'A bot cannot be the umpire');
  if (setup.table === 'real') throw malformedField(`${seat}.holder`, 'A bot cannot play on a real table');
  const names = botsOf(ruleset).map(({ name }) => name);
  const name = names.find((each) => each === (wanted ?? each));
  if (!name) throw malformedField(`${seat}.bot`, `There is no such bot. Choose ${listed(names, 'or')}`);
  return name;
}

/** The seats that a new battle has. It throws for a plan that cannot work. */
export function seatingPlan(input: CreateBattle, ruleset: Ruleset, setup: Setup): PlannedSeat[] {
  if (input.umpire?.holder === 'me' && SIDES.some((side) => input[side].holder === 'me')) {
    throw malformedField('umpire.holder', 'The umpire cannot also play a side');
  }
  return seatSchema.options.flatMap((seat) => {
    const plan = input[seat];
    if (!plan) return [];
    const { holder, bot } = plan;
    if (holder !== 'bot' && bot !== undefined)
      throw malformedField(`${seat}.bot`, 'Only a seat whose holder is `bot` takes this');
    return [{ seat, holder, bot: holder === 'bot' ? botFor(ruleset, setup, seat, bot) : null }];
  });
}
