import {
  keyedStream,
  LocalBattle,
  promptsOf,
  type Answer,
  type Question,
  type Random,
  type Setup,
  type Side,
} from '@sandtable/battle';
import {
  brokenInvariants,
  phoenixCommand as rules,
  type Order,
  type Pack,
  type PhoenixCommand,
  type Prompt,
  type Scenario,
} from '..';

export type Local = LocalBattle<PhoenixCommand>;

function randomAnswer({ fields }: Question, random: Random): Answer {
  const replies = fields.flatMap((field): Answer['replies'] => {
    if (random.below(3) > 0) return [];
    if (field.type === 'ChoiceField')
      return [{ field: field.name, choices: [random.pick(field.options).value] }];
    return field.type === 'DiceField'
      ? [{ field: field.name, faces: Array.from({ length: field.count }, () => random.below(10)) }]
      : [];
  });
  return { replies };
}

/** Only the players know where anybody is, so there is no plan to their moves. */
function realTableOrders(local: Local, prompt: Prompt): Order[] {
  const view = rules.view(local.battle.position.game, prompt.seat);
  const membersOf = (unit: string) => view.figures.filter((figure) => figure.unit === unit && !figure.fate);
  if (prompt.type === 'StrategicMovementPrompt') {
    return prompt.units.map((unit) => ({
      type: 'MoveStrategically',
      unit,
      moves: membersOf(unit).map(({ id }) => ({ figure: id })),
    }));
  }
  if (prompt.type !== 'ActivationPrompt') return [];
  const enemies = view.figures
    .filter(({ side, fate }) => side !== prompt.seat && !fate)
    .slice(0, 1)
    .map(({ id }) => id);
  return prompt.choices.flatMap(({ unit }) =>
    [{ kind: 'move' as const }, { kind: 'throw' as const }, { kind: 'melee' as const, targets: enemies }].map(
      (action): Order => ({
        type: 'Act',
        unit,
        actions: [{ figure: membersOf(unit).at(-1)!.id, ...action }],
      }),
    ),
  );
}

/** Unlike the random bot, these players also take up optional prompts, and answer questions. */
export function playAtRandom(
  setup: Setup<Scenario, Pack>,
  seed: number,
  afterEach?: (local: Local) => void,
): Local {
  const local: Local = new LocalBattle(rules, setup, `secret-${seed}`);
  const random = keyedStream(String(seed), 'players');
  while (local.battle.phase === 'playing') {
    const { game, suspended } = local.battle.position;
    if (suspended) {
      const { question } = suspended;
      expect(local.give(question.seat, { type: 'Answer', ...randomAnswer(question, random) }).status).toBe(
        'accepted',
      );
    } else {
      const open = rules
        .prompts(game)
        .filter(
          ({ type, required }) => required || random.below(type === 'CallInterruptPrompt' ? 2 : 12) === 0,
        );
      const prompt = random.pick(open);
      const side = prompt.seat as Side;
      const orders = [
        ...rules.candidates(rules.view(game, side), prompt),
        ...(game.table ? [] : realTableOrders(local, prompt)),
      ];
      const order = random.pick(orders);
      const submitted = local.giveAnswering(side, order, (question) => randomAnswer(question, random));
      if (game.table) expect(submitted).toMatchObject({ status: 'accepted' });
    }
    expect(brokenInvariants(local.battle.position.game)).toEqual([]);
    for (const prompt of promptsOf(rules, local.battle))
      if (prompt.type === 'QuestionPrompt') expect(prompt.question.fields).not.toEqual([]);
    afterEach?.(local);
  }
  return local;
}
