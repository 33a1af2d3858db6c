import { shotOdds, type ShotNumbers } from '@sandtable/armour-battles';
import { counted } from '@sandtable/battle';
import { wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import type { OddsCommand } from '../registered';

const diceCount = wholeNumber(0, 40);
// The rules trade each point beyond 2 to 6 for a die.
const targetNumber = wholeNumber(0, 12);

export const armourBattlesOdds: OddsCommand = {
  declare: (command) =>
    command
      .requiredOption('--dice <n>', "the firer's dice", diceCount)
      .requiredOption('--tn <n>', "the firer's target number", targetNumber)
      .requiredOption('--reaction <n>', "the target's Reaction dice", diceCount)
      .option('--reaction-tn <n>', "the Reaction Check's target number", targetNumber, 4)
      .option('--disruption <n>', 'the Disruption Points that the target already has', wholeNumber(0, 9), 0)
      .option('--cohesion <n>', 'the Disruption Points that disperse it', wholeNumber(1, 10), 3),

  report(command) {
    const shot = command.opts<Required<ShotNumbers>>();
    if (shot.disruption >= shot.cohesion) {
      throw new Failure(
        `--disruption must be under ${shot.cohesion}: at that, the target is already dispersed.`,
      );
    }
    const { suppressed, forcedBack, dispersed } = shotOdds(shot);
    const pool = (dice: number, target: number): string => `${counted(dice, 'die', 'dice')} at ${target}+`;
    return {
      json: { suppressed, forcedBack, dispersed },
      summary: `Firing ${pool(shot.dice, shot.tn)} against ${pool(shot.reaction, shot.reactionTn)}, on a target with ${counted(shot.disruption, 'Disruption Point')}`,
      chances: [
        ['Survives, suppressed', suppressed],
        ['Survives, suppressed and forced back', forcedBack],
        ['Dispersed', dispersed],
      ],
    };
  },
};
