import type { Answer, Field, Question, Replies, Reply } from '../contract/questions';
import type { OfType } from '../contract/shapes';
import { nextCount } from '../dice/counts';
import { fallOf, type DiceField } from './dice-questions';

const VALUE_OF = {
  YesNoField: 'yes',
  ChoiceField: 'choices',
  LengthField: 'length',
  DiceField: 'faces',
} as const;

function problemWithChoices(field: OfType<Field, 'ChoiceField'>, choices: string[]): string | undefined {
  const stranger = choices.find((choice) => !field.options.some((option) => option.value === choice));
  if (stranger !== undefined) return `has no option "${stranger}"`;
  if (new Set(choices).size < choices.length) return 'has the same choice twice';
  if (choices.length >= field.fewest && choices.length <= field.most) return undefined;
  const allowed = field.fewest === field.most ? field.most : `${field.fewest} to ${field.most}`;
  return `has ${choices.length} choices; it takes ${allowed}`;
}

function problemWithFaces(field: DiceField, faces: number[]): string | undefined {
  if (faces.length !== field.count) return `has ${faces.length} dice; it takes ${field.count}`;
  const impossible = faces.find((face) => face < field.lowest || face > field.highest);
  if (impossible === undefined) return undefined;
  return `has a ${impossible}; these dice read ${field.lowest} to ${field.highest}`;
}

function problemWithCounts(field: DiceField, counts: number[]): string | undefined {
  for (const [index, dice] of counts.entries()) {
    const open = nextCount(field, counts.slice(0, index));
    if (!open) return `has ${counts.length} counts; it takes ${index} here`;
    const { countable, fewest, most } = open;
    if (dice < fewest || dice > most)
      return `has ${dice} ${countable.name}; it can have ${fewest === most ? most : `${fewest} to ${most}`}`;
  }
  const missing = nextCount(field, counts);
  return missing && `needs the number of ${missing.countable.name} too`;
}

function problemWithReply(field: Field, reply: Reply): string | undefined {
  const expected = VALUE_OF[field.type];
  const given = Object.values(VALUE_OF).filter((key) => reply[key] !== undefined);
  if (reply.counts && given.length === 0 && field.type === 'DiceField' && field.counts)
    return problemWithCounts(field, reply.counts);
  if (reply.counts || given.length !== 1 || given[0] !== expected)
    return `is answered with \`${expected}\` alone`;
  if (field.type === 'ChoiceField') return problemWithChoices(field, reply.choices ?? []);
  return field.type === 'DiceField' ? problemWithFaces(field, reply.faces ?? []) : undefined;
}

export function problemWithAnswer(question: Question, { replies }: Answer): string | undefined {
  for (const reply of replies) {
    const field = question.fields.find(({ name }) => name === reply.field);
    if (!field) return `"${question.title}" has no field "${reply.field}".`;
    const isRepeated = replies.some((other) => other !== reply && other.field === reply.field);
    const problem = isRepeated ? 'is answered twice' : problemWithReply(field, reply);
    if (problem) return `"${field.label}" ${problem}.`;
  }
  return undefined;
}

export function repliesTo(question: Question, answer: Answer): Replies {
  const replyTo = (name: string): Reply | undefined => answer.replies.find(({ field }) => field === name);
  function asked<Type extends Field['type']>(type: Type, name: string): OfType<Field, Type> {
    const field = question.fields.find((each) => each.name === name && each.type === type);
    if (!field) throw new Error(`"${question.title}" has no ${type} called ${name}.`);
    return field as OfType<Field, Type>;
  }
  return {
    yes: (name) => replyTo(name)?.yes ?? asked('YesNoField', name).suggested,
    choices: (name) => replyTo(name)?.choices ?? asked('ChoiceField', name).suggested,
    length: (name) => replyTo(name)?.length ?? asked('LengthField', name).suggested,
    dice: (name) => fallOf(asked('DiceField', name), replyTo(name)),
  };
}
