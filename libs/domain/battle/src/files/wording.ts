import { questionSchema, type Question } from '../contract/questions';
import { canonical } from '../log/canonical';
import type { Entry } from '../log/entry';

/** Who was asked, and which answers were open to them. */
function substanceOf({ title, hint, story, fields, ...question }: Question): unknown {
  return {
    ...question,
    fields: fields.map(({ label, ...field }) => {
      // Counting is another way to tell of the same dice.
      if (field.type === 'DiceField') return { ...field, counts: null };
      return 'options' in field ? { ...field, options: field.options.map(({ value }) => value) } : field;
    }),
  };
}

function withoutWording({ hash, events, ...entry }: Entry): unknown {
  return {
    ...entry,
    events: events.map((event) => {
      if (!('question' in event) || event.type !== 'QuestionAsked') return event;
      const { data } = questionSchema.safeParse(event.question);
      const isWellFormed = data !== undefined && canonical(data) === canonical(event.question);
      return isWellFormed ? { ...event, question: substanceOf(data) } : event;
    }),
  };
}

/** A stored question keeps the words that the player saw. A release may find better ones under the same rules. */
export function differsOnlyInWording(a: Entry, b: Entry): boolean {
  return canonical(withoutWording(a)) === canonical(withoutWording(b));
}
