import { problemInWords, type Ruleset } from '@sandtable/battle';
import { readLesson, type Lesson } from '@sandtable/lessons';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESETS } from '../../games/rulesets';
import { workspacePath } from '../workspace-path';

const FOLDER = workspacePath('libs/domain/lessons/courses');

/** One game's lessons, in order. */
export interface Course<Each = Lesson> {
  /** The ruleset's id. */
  game: string;
  name: string;
  lessons: (Each & { id: string })[];
}

/** All that a page needs in order to list a course. */
export type Outline = Course<Pick<Lesson, 'title' | 'goal'>>;

function lessonsOf(ruleset: Ruleset): Course['lessons'] {
  const folder = join(/* turbopackIgnore: true */ FOLDER, ruleset.id);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.yaml')) : [];
  return files
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => {
      const read = readLesson(ruleset, readFileSync(join(/* turbopackIgnore: true */ folder, file), 'utf8'));
      if (!read.ok) throw new Error(`${ruleset.id}/${file}: ${read.problems.map(problemInWords).join('; ')}`);
      return { ...read.value, id: file.replace(/^\d+-|\.yaml$/g, '') };
    });
}

/** It runs during the build, which a faulty lesson stops. */
export function readCourses(): Course[] {
  return RULESETS.map((ruleset) => ({
    game: ruleset.id,
    name: ruleset.name,
    lessons: lessonsOf(ruleset),
  })).filter(({ lessons }) => lessons.length > 0);
}

export function readOutlines(): Outline[] {
  return readCourses().map((course) => ({
    ...course,
    lessons: course.lessons.map(({ id, title, goal }) => ({ id, title, goal })),
  }));
}
