import * as z from 'zod';
import { questionSchema } from '../contract/questions';
import type { Game, Ruleset } from '../contract/ruleset';
import { opponentOf, SIDES, type Side } from '../contract/seats';
import { promptVariant } from '../contract/shapes';
import type { Battle } from '../log/battle';
import { isFreeTakeBack, usualTakeBack } from '../referee/agreements';
import { choiceIn, choicesOf } from '../referee/away-orders';

const toSeq = z.int().describe('The entry that play would return to.');

const awayChoiceSchema = z
  .object({
    id: z.string().describe('For `SetAwayOrder`.'),
    name: z.string().describe('A few words.'),
    effect: z.string().describe('What the side will do.'),
  })
  .meta({ id: 'AwayChoice', description: "One thing that a side can do in its player's absence." });

const awayMatterSchema = z
  .object({
    id: z.string().describe('For `SetAwayOrder`.'),
    name: z.string().describe('Such as "Reaction Checks".'),
    chosen: z.string().describe('The id of the choice in force.'),
    choices: z.array(awayChoiceSchema).describe('The usual one first.'),
  })
  .meta({ id: 'AwayMatter', description: 'A kind of decision that need not wait for an absent player.' });

export const commonPromptSchema = z.discriminatedUnion('type', [
  promptVariant('QuestionPrompt', 'Give an `Answer`.', {
    question: questionSchema.describe('What is asked.'),
  }),
  promptVariant('ReactionPrompt', 'Give the order for which you stopped play, or `WithdrawReaction`.', {}),
  promptVariant('TakeBackPrompt', 'You may give `TakeBack`.', {
    toSeq,
    free: z.boolean().describe('False when the opponent will be asked first.'),
  }),
  promptVariant('TakeBackRequestPrompt', 'Give `AnswerTakeBack`, or play on to deny it.', { toSeq }),
  promptVariant('DrawOfferPrompt', 'Give `AnswerDraw`, or play on to decline.', {}),
  promptVariant('ConfirmResultPrompt', 'Give `ConfirmResult`, or take back a slip.', {}),
  promptVariant('AwayOrdersPrompt', 'In a correspondence battle, you may give `SetAwayOrder` at any time.', {
    matters: z.array(awayMatterSchema).describe('Your away orders.'),
  }),
]);

export type CommonPrompt = z.infer<typeof commonPromptSchema>;

function commonPromptsOf(battle: Battle, seat: Side): CommonPrompt[] {
  const prompts: CommonPrompt[] = [];
  const { request, position } = battle;
  const question = position.suspended?.question;
  if (question?.seat === seat) {
    const text = question.fields.some(({ type }) => type === 'DiceField')
      ? 'roll the dice'
      : 'answer a question';
    prompts.push({ type: 'QuestionPrompt', seat, required: true, text, question });
  }
  if (battle.reacting === seat) {
    prompts.push({ type: 'ReactionPrompt', seat, required: true, text: 'react, or let play go on' });
  }
  if (battle.unconfirmed.includes(seat)) {
    prompts.push({ type: 'ConfirmResultPrompt', seat, required: true, text: 'confirm the result' });
  }
  if (request?.side === opponentOf(seat)) {
    prompts.push(
      request.kind === 'draw'
        ? { type: 'DrawOfferPrompt', seat, required: false, text: 'accept or decline a draw' }
        : {
            type: 'TakeBackRequestPrompt',
            seat,
            required: false,
            text: 'allow or deny a take-back',
            toSeq: request.toSeq,
          },
    );
  }
  const back = usualTakeBack(battle, seat);
  const free = back !== undefined && isFreeTakeBack(battle, seat, back);
  if (back !== undefined && (free || !request)) {
    prompts.push({
      type: 'TakeBackPrompt',
      seat,
      required: false,
      text: 'take back an order',
      toSeq: back,
      free,
    });
  }
  return prompts;
}

function awayPromptsOf({ awayOrders }: Ruleset, battle: Battle, seat: Side): CommonPrompt[] {
  if (!awayOrders || !battle.setup.correspondence || battle.phase !== 'playing') return [];
  const matters = awayOrders.map((matter) => ({
    id: matter.id,
    name: matter.name,
    chosen: choiceIn(battle, seat, matter).id,
    choices: choicesOf(matter).map(({ id, name, effect }) => ({ id, name, effect })),
  }));
  return [{ type: 'AwayOrdersPrompt', seat, required: false, text: 'change your away orders', matters }];
}

/** The game's own prompts, for both sides. */
export function gamePromptsOf<G extends Game>(ruleset: Ruleset<G>, battle: Battle<G>): G['prompt'][] {
  const { suspended, game } = battle.position;
  const prompts = battle.phase === 'playing' && !suspended ? ruleset.prompts(game) : [];
  return battle.reacting ? prompts.filter(({ seat }) => seat === battle.reacting) : prompts;
}

/** Every prompt, for both sides. */
export function promptsOf<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
): (G['prompt'] | CommonPrompt)[] {
  if (battle.phase === 'seating' || battle.phase === 'closed') return [];
  return [
    ...gamePromptsOf(ruleset, battle),
    ...SIDES.flatMap((side) => [...commonPromptsOf(battle, side), ...awayPromptsOf(ruleset, battle, side)]),
  ];
}
