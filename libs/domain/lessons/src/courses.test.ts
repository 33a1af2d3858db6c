import { armourBattles } from '@sandtable/armour-battles';
import { keyedStream, problemInWords, situationOf, type Ruleset } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Attempt, LEARNER } from './attempt';
import type { Lesson } from './lesson';
import { readLesson } from './read-lesson';

const RULESETS = [armourBattles, phoenixCommand] as Ruleset[];
const folderOf = ({ id }: Ruleset) => join(__dirname, '../courses', id);

function lessonIn(ruleset: Ruleset, file: string): Lesson {
  const read = readLesson(ruleset, readFileSync(join(folderOf(ruleset), file), 'utf8'));
  if (!read.ok) throw new Error(read.problems.map(problemInWords).join('\n'));
  return read.value;
}

function after(steps: number, ruleset: Ruleset, lesson: Lesson): Attempt {
  const attempt = new Attempt(ruleset, lesson);
  for (const order of lesson.steps.slice(0, steps).flatMap(({ solution }) => solution)) attempt.give(order);
  return attempt;
}

/** The orders that rolled a die which the lesson had not fixed. */
const leftToLuck = ({ local }: Attempt) =>
  local.entries.filter(({ draws }) => draws.length > 0).map(({ order }) => order);

describe.each(RULESETS)('$name', (ruleset) => {
  const files = readdirSync(folderOf(ruleset)).sort();

  describe.each(files)('%s', (file) => {
    let lesson: Lesson;
    beforeAll(() => void (lesson = lessonIn(ruleset, file)));

    test('its solution finishes it, with no die left to luck', () => {
      const attempt = after(lesson.steps.length, ruleset, lesson);
      expect([attempt.step, attempt.mistake, leftToLuck(attempt)]).toEqual([undefined, null, []]);
    });

    test('each mistake gets its own words, and trying again returns to the start of the step', () => {
      for (const [index, { mistakes }] of lesson.steps.entries()) {
        for (const { example, say } of mistakes) {
          const attempt = after(index, ruleset, lesson);
          const start = attempt.local.battle.hash;
          const refusals = example.flatMap((order) => attempt.give(order)?.message ?? []);
          expect([refusals, attempt.mistake, leftToLuck(attempt)]).toEqual([[], say, []]);
          const again = attempt.retried();
          expect([again.local.battle.hash, again.stepsDone, again.mistake]).toEqual([start, index, null]);
        }
      }
    });

    test('after any legal orders, "Show me" still finishes the step', () => {
      const random = keyedStream(file, 'wandering');
      for (const index of lesson.steps.keys()) {
        const attempt = after(index, ruleset, lesson);
        while (attempt.step && !attempt.mistake) {
          const { view, prompts } = situationOf(ruleset, attempt.local.battle, LEARNER);
          attempt.give(
            random.pick(
              ruleset.candidates(
                view,
                prompts.find(({ required }) => required)!,
              ),
            ),
          );
        }
        const shown = attempt.readyToShow();
        for (const order of attempt.step?.solution ?? []) shown.give(order);
        expect(shown.stepsDone).toBe(attempt.stepsDone + (attempt.step ? 1 : 0));
      }
    });
  });

  test('the last lesson ends with the learner winning the battle', () => {
    const lesson = lessonIn(ruleset, files.at(-1)!);
    expect(after(lesson.steps.length, ruleset, lesson).local.battle.result?.winner).toBe(LEARNER);
  });
});

describe('a faulty file', () => {
  const text = readFileSync(join(folderOf(armourBattles as Ruleset), '1-moving.yaml'), 'utf8');

  test.each([
    ['goal:', 'gaol:', /line \d+, gaol: There is no such field/],
    ['type: m4-75', 'type: m4-99', /line \d+, scenario\.sides\.blue\.units\[0\]\.type: /],
    ['type: ChainPlayed', 'type: ChainPlaid', /steps\[1\]\.until\[0\]: .* no order or event "ChainPlaid"/],
    ['ring: {', '# ring: {', /steps\[3\]\.until\[0\]: This step has no ring/],
    ['PlayChain, face: 4', 'PlayChain, face: 5', /line \d+, steps\[1\]\.solution\[0\]: You have no 5/],
    ['PlayChain, face: 4', 'PlayChain, face: 2', /steps\[1\]\.solution\[0\]: It is told: /],
    ['faces: [4, 4, 2]', 'faces: [4, 4, 9]', /"Command Dice" is rolled on a d6, which has no 9/],
    ['by: red, order: { type: Deploy }', 'by: red, order: { type: EndPulse }', /opening\[0\]: /],
  ])('with "%s" changed to "%s" is refused, by place', (right, wrong, problem) => {
    const read = readLesson(armourBattles as Ruleset, text.replace(right, wrong));
    expect(read.ok || read.problems.map(problemInWords).join('\n')).toMatch(problem);
  });
});
