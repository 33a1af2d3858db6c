import { isDeepStrictEqual } from 'node:util';
import type { Ruleset } from '../contract/ruleset';
import type { ScenarioBase } from '../contract/scenario';
import { bySide, opponentOf, type Side } from '../contract/seats';
import { keyedStream } from '../dice/stream';
import { check, problemInWords } from '../files/problems';
import { standardSetup } from '../files/setup';
import type { Battle } from '../log/battle';
import { currentEvent } from '../log/entry';
import { replay } from '../log/replay';
import { randomBot } from '../play/bots';
import { simulate } from '../play/simulate';
import { isCommonEvent } from '../referee/event-kinds';
import { asStored } from './logs';

export interface Soaked {
  winner: Side | null;
  entries: number;
  /** Every type of order and event that occurred. */
  orders: string[];
  events: string[];
}

/** Plays one random game, and throws at its first fault. */
export function soakGame(
  ruleset: Ruleset,
  scenario: ScenarioBase,
  seed: number,
  brokenInvariants: (state: unknown) => string[],
): Soaked {
  const fault = (seq: number, what: string): Error =>
    new Error(`${scenario.id}, seed ${seed}, entry ${seq}: ${what}`);
  const random = keyedStream(String(seed), 'snapshot');
  let snapshot: Battle | undefined;
  let seen = 0;

  const bots = bySide(() => randomBot(ruleset));
  const local = simulate(ruleset, standardSetup(ruleset, scenario), bots, seed, ({ battle }) => {
    const broken = brokenInvariants(battle.position.game);
    if (broken.length > 0) throw fault(battle.seq, broken.join('; '));
    // This leaves each entry as likely as the next to be the snapshot.
    if (random.below(++seen) === 0) snapshot = battle;
  });
  const { seq, result } = local.battle;
  if (!result || !snapshot) throw fault(seq, 'the battle did not end');
  const { winner, scores } = result;
  if (winner && scores[winner] <= scores[opponentOf(winner)])
    throw fault(seq, 'the winner did not score more');

  const entries = asStored(local.entries);
  const events = new Set<string>();
  for (const entry of entries) {
    for (const event of entry.events.map((each) => currentEvent(ruleset.upcasts, each))) {
      const checked = isCommonEvent(event) ? undefined : check(ruleset.schemas.event, event);
      if (checked?.ok === false)
        throw fault(entry.seq, `${event.type}: ${checked.problems.map(problemInWords)}`);
      events.add(event.type);
    }
  }

  const differs = (battle: Battle): boolean => !isDeepStrictEqual(asStored(battle), asStored(local.battle));
  if (differs(replay(ruleset, entries))) throw fault(seq, 'a replay gives another state');
  if (differs(replay(ruleset, entries.slice(snapshot.seq), { battle: asStored(snapshot) }))) {
    throw fault(snapshot.seq, 'this snapshot and its tail give another state');
  }
  const orders = new Set(entries.map(({ order }) => order.type));
  return { winner: result.winner, entries: seq, orders: [...orders], events: [...events] };
}
