import {
  botOrder,
  botsOf,
  digestOf,
  keyedStream,
  LocalBattle,
  standardSetup,
  type Bot,
  type Entry,
  type Ruleset,
  type ScenarioBase,
  type Side,
} from '@sandtable/battle';

export { RULESETS } from '../../../../apps/api/src/rulesets';

/** The entries that create a battle and seat its sides. */
export const OPENING = 3;

export interface Recording {
  ruleset: Ruleset;
  secret: string;
  entries: Entry[];
}

export function recordingOf(
  ruleset: Ruleset,
  scenario: ScenarioBase,
  seed: number,
  play: (local: LocalBattle) => void,
  person?: string,
): Recording {
  const secret = digestOf(`benchmark:${seed}`);
  const local = new LocalBattle(ruleset, standardSetup(ruleset, scenario), secret, undefined, person);
  play(local);
  return { ruleset, secret, entries: local.entries };
}

export function playedBy(
  name: string,
  isEnough: (local: LocalBattle) => boolean = () => false,
): (local: LocalBattle) => void {
  return (local) => {
    const bot = botsOf(local.ruleset).find((each) => each.name === name) as Bot;
    const choices = keyedStream(local.battle.hash, 'bot');
    while (local.battle.phase !== 'closed' && !isEnough(local)) {
      const side = local.battle.waitingFor[0] as Side;
      const order = botOrder(local.ruleset, local.battle, side, bot, choices);
      if (!order || local.give(side, order).status !== 'accepted')
        throw new Error(`The ${name} bot is stuck.`);
    }
  };
}

const DIFFERENT_BATTLES = 12;
const played = new Map<string, Recording>();

function botBattle(ruleset: Ruleset, seed: number): Recording {
  const key = `${ruleset.id} ${seed}`;
  const scenario = ruleset.scenarios[seed % ruleset.scenarios.length] as ScenarioBase;
  const recording = played.get(key) ?? recordingOf(ruleset, scenario, seed, playedBy('tactical'));
  played.set(key, recording);
  return recording;
}

/** Whole battles between tactical bots, of each of the game's scenarios in turn. */
export function battlesOf(ruleset: Ruleset, count: number): Recording[] {
  return Array.from({ length: count }, (_, index) => botBattle(ruleset, index % DIFFERENT_BATTLES));
}

/** A run of a battle's orders. The lanes' runs begin ever later, so that openings, fights and endings all count. */
export function stretchOf(battle: Recording, length: number, lane: number, lanes: number): Entry[] {
  const orders = ordersIn(battle);
  const start = Math.floor((Math.max(0, orders.length - length) * lane) / (lanes - 1));
  return orders.slice(start, start + length);
}

/** The entries that a seat ordered. */
export function ordersIn({ entries }: Recording): Entry[] {
  return entries.slice(OPENING).filter(({ seat }) => seat !== null);
}
