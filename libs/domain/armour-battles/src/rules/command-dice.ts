import { bySide, opponentOf, SIDES, type BySide, type Side } from '@sandtable/battle';
import type { Chain } from '../schemas/prompts';
import { missionsOf } from './forces';
import { WILD } from './payment';
import type { Play } from './play';
import { countOf } from './pools';

const FACES_BY_RANK = [6, 5, 4, 3, 2];

function isCommandFailure(faces: readonly number[]): boolean {
  return countOf(1, faces) > countOf(WILD, faces);
}

export function chainsIn(faces: readonly number[]): Chain[] {
  return FACES_BY_RANK.map((face) => ({ face, dice: countOf(face, faces) })).filter(({ dice }) => dice > 0);
}

/** Null when both sides fail, and undefined for a complete tie. */
function firstToAct(faces: BySide<number[]>): Side | null | undefined {
  const sound = SIDES.filter((side) => !isCommandFailure(faces[side]));
  if (sound.length < 2) return sound[0] ?? null;
  const lead = FACES_BY_RANK.map((face) => countOf(face, faces.blue) - countOf(face, faces.red)).find(
    (gap) => gap !== 0,
  );
  if (lead === undefined) return undefined;
  return lead > 0 ? 'blue' : 'red';
}

function rollCommandDice(play: Play): BySide<number[]> {
  return bySide((side) => {
    const roll = play.roll(side, 'Command Dice', play.state.armies[side].commandDice);
    const kept = roll.faces.filter((face) => face !== 1).sort((a, b) => b - a);
    play.emit({ type: 'CommandRolled', side, roll, kept, failed: isCommandFailure(roll.faces) });
    return roll.faces;
  });
}

/** A mission lapses with a Command Failure, and its owner is asked only if they have a Staff Order to keep it. */
function shakeMissions(play: Play, side: Side): void {
  for (const { id: battery } of missionsOf(play.state, side)) {
    const canMaintain = play.state.armies[side].staffOrders > 0;
    play.emit(
      canMaintain ? { type: 'MissionLapsing', battery } : { type: 'MissionEnded', battery, cancelled: false },
    );
  }
}

export function beginTurn(play: Play): void {
  play.emit({ type: 'TurnBegan', turn: play.state.turn + 1 });
  let faces = rollCommandDice(play);
  let first = firstToAct(faces);
  while (first === undefined) {
    play.emit({ type: 'CommandTied' });
    faces = rollCommandDice(play);
    first = firstToAct(faces);
  }
  const failing = SIDES.filter((side) => play.state.armies[side].failed);
  if (first && failing.length > 0)
    play.emit({ type: 'WildDiceGained', side: first, dice: countOf(1, faces[opponentOf(first)]) });
  play.emit({ type: 'InitiativeSettled', first });
  for (const side of failing) shakeMissions(play, side);
}
