import {
  check,
  failure,
  problemIf,
  readDocument,
  standardSetup,
  typesOf,
  type Checked,
  type Problem,
  type Ruleset,
} from '@sandtable/battle';
import { Attempt } from './attempt';
import { lessonSchema, type Lesson, type Pattern } from './lesson';

function patternProblems({ name, schemas }: Ruleset, { steps }: Lesson): Problem[] {
  const known = [...typesOf(schemas.order), ...typesOf(schemas.event)];
  return steps.flatMap(({ until, allow, mistakes, ring }, step) => {
    const inPattern = (pattern: Pattern, ...place: Problem['path']): Problem[] => {
      const path = ['steps', step, ...place];
      return [
        ...problemIf(!known.includes(pattern.type), path, `${name} has no order or event "${pattern.type}"`),
        ...problemIf(!ring && JSON.stringify(pattern).includes('"$ring"'), path, 'This step has no ring'),
      ];
    };
    return [
      ...until.flatMap((pattern, index) => inPattern(pattern, 'until', index)),
      ...allow.flatMap((pattern, index) => inPattern(pattern, 'allow', index)),
      ...mistakes.flatMap(({ when }, index) => inPattern(when, 'mistakes', index, 'when')),
    ];
  });
}

/** Plays the lesson through by its solutions. */
function problemsInPlay(ruleset: Ruleset, lesson: Lesson): Problem[] {
  const attempt = new Attempt(ruleset, lesson);
  for (const [step, { solution }] of lesson.steps.entries()) {
    const path = ['steps', step, 'solution'];
    for (const [index, order] of solution.entries()) {
      const message =
        attempt.stepsDone > step
          ? 'The step is done before this order'
          : (attempt.give(order)?.message ?? (attempt.mistake && `It is told: ${attempt.mistake}`));
      if (message) return [{ path: [...path, index], message }];
    }
    if (attempt.stepsDone === step) return [{ path, message: 'It does not finish the step' }];
  }
  return [];
}

function problemsOf(ruleset: Ruleset, lesson: Lesson): Problem[] {
  const problems = [
    ...ruleset
      .checkSetup(standardSetup(ruleset, lesson.scenario))
      .map((problem) => ({ ...problem, path: ['scenario', ...problem.path] })),
    ...patternProblems(ruleset, lesson),
  ];
  return problems.length > 0 ? problems : problemsInPlay(ruleset, lesson);
}

/** Turns a YAML or JSON file into a lesson that can be finished, or says what is wrong by line and field. */
export function readLesson(ruleset: Ruleset, text: string): Checked<Lesson> {
  const document = readDocument(text);
  if (!document.ok) return document;
  const lesson = check(lessonSchema(ruleset), document.value.value);
  try {
    const problems = lesson.ok ? problemsOf(ruleset, lesson.value) : lesson.problems;
    return problems.length > 0 ? { ok: false, problems: document.value.locate(problems) } : lesson;
  } catch (error) {
    return failure((error as Error).message);
  }
}
