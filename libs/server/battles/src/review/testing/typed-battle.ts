import {
  LocalBattle,
  standardSetup,
  type Answer,
  type Question,
  type Ruleset,
  type Setup,
  type Side,
} from '@sandtable/battle';
import type { Series } from '@sandtable/review';

/** Each point as "blue:red". */
export const values = ({ points }: Series) => points.map(({ blue, red }) => `${blue}:${red}`);

/** A battle with typed dice, in which every measurement is taken as suggested unless `measured` says otherwise. */
export class TypedBattle extends LocalBattle {
  constructor(
    ruleset: Ruleset,
    scenario: object,
    table: Setup['table'],
    private readonly measured: Answer['replies'] = [],
  ) {
    const setup = {
      ...standardSetup(ruleset, ruleset.schemas.scenario.parse(scenario)),
      table,
      dice: 'typed' as const,
    };
    expect(ruleset.checkSetup(setup)).toEqual([]);
    super(ruleset, setup, 'secret');
  }

  /** The order must use exactly these handfuls, whichever side rolls them. */
  order(
    side: Side,
    order: { type: string; [field: string]: unknown },
    ...handfuls: (number[] | { counts: number[] })[]
  ): this {
    const diceOf = (handful: (typeof handfuls)[number] = []) =>
      Array.isArray(handful) ? { faces: handful } : handful;
    const answerTo = ({ fields }: Question): Answer => ({
      replies:
        fields[0]?.type === 'DiceField'
          ? [{ field: 'dice', ...diceOf(handfuls.shift()) }]
          : this.measured.filter(({ field }) => fields.some(({ name }) => name === field)),
    });
    const parsed = this.ruleset.schemas.order.safeParse(order).data ?? order;
    const answers: Answer[] = [];
    let submitted = this.give(side, parsed);
    while (submitted.status === 'question') {
      answers.push(answerTo(submitted.question));
      submitted = this.give(side, parsed, answers);
    }
    while (submitted.status === 'accepted' && this.battle.position.suspended) {
      const { question } = this.battle.position.suspended;
      submitted = this.give(question.seat, { type: 'Answer', ...answerTo(question) });
    }
    if (submitted.status !== 'accepted') throw new Error(`${order.type}: ${JSON.stringify(submitted)}`);
    expect(handfuls).toEqual([]);
    return this;
  }
}
