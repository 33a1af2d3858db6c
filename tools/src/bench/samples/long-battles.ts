import { armourBattles } from '@sandtable/armour-battles';
import type { Entry } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { playedBy, recordingOf, type Recording } from './recordings';
import { largestScenarioOf, sideBySide } from './scenarios';

export const eventsIn = (entries: Entry[]): number =>
  entries.reduce((sum, { events }) => sum + events.length, 0);

/** A tank battle of four tables' width, with no limit on morale, played at random until it is long enough. */
export function marathon(isEnough: (entries: Entry[]) => boolean): Recording {
  const wide = armourBattles.schemas.scenario.parse(
    sideBySide(armourBattles, largestScenarioOf(armourBattles), 4),
  );
  const { blue, red } = wide.sides;
  const sides = {
    blue: { ...blue, morale: 1000, commandDice: 20 },
    red: { ...red, morale: 1000, commandDice: 20 },
  };
  const scenario = { ...wide, turnLimit: 100, sides };
  const recording = recordingOf(
    armourBattles,
    scenario,
    1,
    playedBy('random', ({ entries }) => isEnough(entries)),
  );
  if (!isEnough(recording.entries))
    throw new Error(`The long battle ended at entry ${recording.entries.length}.`);
  return recording;
}

/** Two copies of Phoenix Command's largest scenario side by side, fought out by tactical bots. */
export function firefight(): Recording {
  const wide = phoenixCommand.schemas.scenario.parse(
    sideBySide(phoenixCommand, largestScenarioOf(phoenixCommand), 2),
  );
  return recordingOf(phoenixCommand, wide, 1, playedBy('tactical'));
}

/** One order again and again, so that only the length of the log differs from one entry to another. One person plays both sides, or it would be refused. */
export function standingOrders(length: number): Recording {
  const scenario = armourBattles.schemas.scenario.parse(largestScenarioOf(armourBattles));
  const units = scenario.sides.blue.units.slice(0, 3).map(({ id }) => id);
  return recordingOf(
    armourBattles,
    scenario,
    1,
    (local) => {
      playedBy('tactical', ({ entries }) => entries.length >= 20)(local);
      while (local.entries.length < length) {
        const order = {
          type: 'SetStandingOrder',
          units,
          mode: 'within',
          within: 500 + (local.entries.length % 500),
        };
        if (local.give('blue', order).status !== 'accepted') throw new Error('A standing order was refused.');
      }
    },
    'both',
  );
}
