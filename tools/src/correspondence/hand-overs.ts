import {
  ASK,
  botsOf,
  bySide,
  simulate,
  standardSetup,
  type Bot,
  type LocalBattle,
  type Ruleset,
  type ScenarioBase,
  type Side,
} from '@sandtable/battle';

/** A battle's hand-overs, each named after the prompt that the player came back to. */
export interface Played {
  handOvers: string[];
  winner: Side | null;
}

/** `tactical`, which first tells its side to ask about everything. */
function alwaysAsked(ruleset: Ruleset, bot: Bot): Bot {
  const unset = (ruleset.awayOrders ?? []).map(({ id }) => ({
    type: 'SetAwayOrder',
    matter: id,
    choice: ASK.id,
  }));
  return { name: bot.name, choose: (...situation) => unset.pop() ?? bot.choose(...situation) };
}

/** `tactical` sits on both sides. Only the sides in `away` have the usual away orders. */
export function play(ruleset: Ruleset, scenario: ScenarioBase, away: readonly Side[], seed: number): Played {
  const tactical = botsOf(ruleset).find(({ name }) => name === 'tactical') as Bot;
  const isByCorrespondence = away.length > 0;
  const setup = {
    ...standardSetup(ruleset, scenario),
    ...(isByCorrespondence && { correspondence: true as const }),
  };
  const bots = bySide((side) =>
    isByCorrespondence && !away.includes(side) ? alwaysAsked(ruleset, tactical) : tactical,
  );

  const handOvers = ['Deploy', 'Deploy'];
  function count({ entries, battle }: LocalBattle): void {
    const before = entries.at(-2)?.waitingFor ?? [];
    for (const side of battle.waitingFor.filter((each) => !before.includes(each))) {
      const prompt = ruleset
        .prompts(battle.position.game)
        .find(({ seat, required }) => seat === side && required);
      handOvers.push(prompt?.type.replace(/Prompt$/, '') ?? 'other');
    }
  }
  return { winner: simulate(ruleset, setup, bots, seed, count).battle.result?.winner ?? null, handOvers };
}
